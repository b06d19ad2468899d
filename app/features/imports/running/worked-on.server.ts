import { and, eq, exists, gt, gte, inArray, isNotNull, ne, not, or, sql, type SQL } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { only, type Database } from "~db/client.server";
import { chats } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { events } from "~db/schema/events";
import { importRows } from "~db/schema/imports";
import { subquery } from "~db/sql";
import type { Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";

/** Where an import's work begins in the audit trail. */
export type Start = Pick<typeof events.$inferSelect, "id" | "at">;

const idNamed = (name: string): SQL => sql`(${events.data} ->> ${name})::uuid`;
const isStart = eq(events.type, "import.started");

const anyIn = (table: PgTable, ...where: SQL[]): SQL =>
  exists(
    subquery
      .select({ one: sql`1` })
      .from(table)
      .where(and(...where)),
  );

export async function findStart(db: Database, importId: string): Promise<Start> {
  return only(
    await db
      .select()
      .from(events)
      .where(and(isStart, eq(idNamed("importId"), importId))),
  );
}

/** Of these contacts, those whose file has moved on since then, by anything but that import. */
export async function listWorkedOn(
  db: Database,
  actor: Actor,
  start: Start,
  contactIds: string[],
): Promise<Set<string>> {
  const isLater = gt(events.id, start.id);
  const namedLater = (name: string, ofType: SQL) =>
    subquery
      .select({ id: idNamed(name) })
      .from(events)
      .where(and(ofType, isLater));

  const hasMovedOn = or(
    not(visibleTo(actor, contacts.id)),
    anyIn(events, eq(events.contactId, contacts.id), isLater, ne(events.source, "import")),
    anyIn(
      importRows,
      eq(importRows.contactId, contacts.id),
      isNotNull(importRows.effects),
      inArray(importRows.importId, namedLater("importId", isStart)),
    ),
    // These two leave no event on the contact's own file.
    anyIn(chats, eq(chats.contactId, contacts.id), gt(chats.lastSeq, 0), gte(chats.lastMessageAt, start.at)),
    inArray(
      contacts.id,
      namedLater("relativeId", inArray(events.type, ["contact.linked", "proceeding.memberAdded"])),
    ),
  );
  const rows = await db
    .select({ id: contacts.id })
    .from(contacts)
    .where(and(inArray(contacts.id, contactIds), hasMovedOn));
  return new Set(rows.map(({ id }) => id));
}
