import { and, desc, eq, inArray, like, lt, or, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import { groups } from "~db/schema/access";
import { contactNotes, contacts } from "~db/schema/contacts";
import { documentTypes } from "~db/schema/document-types";
import { documents, documentVersions } from "~db/schema/documents";
import { eventChanges, events } from "~db/schema/events";
import { proceedings, steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { can, type Actor } from "~/access/actor";
import type { Authority } from "~/access/authorities";
import { defineOperation, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { id, optional, wholeNumber } from "~/platform/input/fields.server";
import { wordEntry } from "./word-entry.server";

const entriesPerPage = 30;

/** The families of events that a timeline tells, and who may read each. File views are for the audit trail. */
const families: Record<string, Authority> = {
  contact: "customers:list",
  proceeding: "proceedings:list",
  step: "proceedings:list",
  document: "documents:list",
};

const isToldTo = (actor: Actor): SQL | undefined =>
  or(
    ...Object.entries(families)
      .filter(([, authority]) => can(actor, authority))
      .map(([family]) => like(events.type, `${family}.%`)),
  );

const idIn = (key: string): SQL => sql`(${events.data} ->> ${key}::text)::uuid`;

const assignees = alias(users, "assignees");
const subjects = alias(contacts, "subjects");

/** Events hold only ids, so each name is looked up as it is now. */
function selectEntries({ db, actor }: Context, where: SQL | undefined) {
  const isThatVersion = and(
    eq(documentVersions.documentId, documents.id),
    eq(documentVersions.number, sql`(${events.data} ->> 'version')::int`),
  );
  return db
    .select({
      event: events,
      author: users.name,
      assignee: assignees.name,
      group: groups.name,
      relative: contacts.name,
      note: contactNotes,
      proceeding: { id: proceedings.id, name: proceedings.name, number: proceedings.number },
      step: { name: steps.name, overrideReason: steps.overrideReason },
      document: documents,
      documentNames: documentTypes.names,
      documentSubject: subjects.name,
      rejection: documentVersions.reason,
    })
    .from(events)
    .leftJoin(users, eq(users.id, events.actorId))
    .leftJoin(assignees, eq(assignees.id, idIn("userId")))
    .leftJoin(groups, eq(groups.id, idIn("groupId")))
    .leftJoin(contacts, and(eq(contacts.id, idIn("relativeId")), visibleTo(actor, contacts.id)))
    .leftJoin(contactNotes, eq(contactNotes.id, idIn("noteId")))
    .leftJoin(proceedings, eq(proceedings.id, idIn("proceedingId")))
    .leftJoin(steps, eq(steps.id, idIn("stepId")))
    .leftJoin(documents, eq(documents.id, idIn("documentId")))
    .leftJoin(documentTypes, eq(documentTypes.id, documents.typeId))
    .leftJoin(subjects, eq(subjects.id, documents.aboutContactId))
    .leftJoin(documentVersions, isThatVersion)
    .where(where)
    .orderBy(desc(events.id))
    .limit(entriesPerPage + 1);
}

export type EntryRow = Awaited<ReturnType<typeof selectEntries>>[number];

export const listTimeline = defineOperation({
  needs: "customers:list",
  input: z.object({ contactId: id, olderThan: optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)) }),

  async run(context, { contactId, olderThan }) {
    const { db, actor } = context;
    await findVisibleContact(db, actor, contactId);
    const found = await selectEntries(
      context,
      and(eq(events.contactId, contactId), isToldTo(actor), olderThan ? lt(events.id, olderThan) : undefined),
    );
    const rows = found.slice(0, entriesPerPage);
    const eventIds = rows.map(({ event }) => event.id);
    const changes = await db.select().from(eventChanges).where(inArray(eventChanges.eventId, eventIds));
    const changesOf = ({ event }: EntryRow) => changes.filter(({ eventId }) => eventId === event.id);

    return {
      entries: rows.map((row) => wordEntry(context, row, changesOf(row))),
      olderThan: found.length > rows.length ? eventIds.at(-1) : undefined,
    };
  },
});
