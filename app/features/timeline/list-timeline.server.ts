import { and, eq, inArray, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { eventChanges, events } from "~db/schema/events";
import { users } from "~db/schema/users";
import { workflows } from "~db/schema/workflows";
import { can, type Actor } from "~/access/actor";
import type { Authority } from "~/access/authorities";
import { defineOperation, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import type { EventFamily } from "~/platform/events/types";
import { id } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { paginate } from "~/platform/paging/paginate.server";
import { lookUpMentions } from "./mentions.server";
import { wordEntry } from "./word-entry.server";

const entriesPerPage = 30;

/** Who may read each family of events on a timeline. Null leaves it to the audit trail. */
export const readers: Record<EventFamily, Authority | null> = {
  contact: "customers:list",
  proceeding: "proceedings:list",
  step: "proceedings:list",
  document: "documents:list",
  chat: "chats:list",
  answers: "answers:list",
  task: "tasks:list",
  meeting: "meetings:list",
  contract: "contracts:list",
  payment: "contracts:list",
  catalogue: null,
  workflow: null,
  campaign: null,
  outreach: null,
  watch: null,
  workspace: null,
  import: null,
  export: null,
  inquiry: null,
  pipeline: null,
  form: null,
  file: null,
  user: null,
  role: null,
  group: null,
  firm: null,
  mail: null,
  template: null,
  documentType: null,
};

export const familiesReadBy = (actor: Actor): string[] =>
  Object.entries(readers).flatMap(([family, need]) => (need && can(actor, need) ? [family] : []));

export const isOfFamilies = (families: string[]): SQL =>
  inArray(sql`split_part(${events.type}, '.', 1)`, families);

/** A page of the events that the actor may read, newest first and in words. */
export async function readEntries(context: Context, where: SQL | undefined, olderThan?: string | null) {
  const { db, actor } = context;
  const page = await paginate(db, {
    paging: { after: olderThan, size: entriesPerPage, uncounted: true },
    order: { key: events.at, id: events.id, descending: true },
    select: (within) =>
      db
        .select({
          event: events,
          contact: { id: contacts.id, name: contacts.name },
          author: users.name,
          workflowNames: workflows.names,
        })
        .from(events)
        .innerJoin(contacts, eq(contacts.id, events.contactId))
        .leftJoin(users, eq(users.id, events.actorId))
        .leftJoin(workflows, eq(workflows.id, events.workflowId))
        .where(and(visibleTo(actor, contacts.id), isOfFamilies(familiesReadBy(actor)), where, within)),
    placeOf: ({ event }) => [event.at, event.id],
  });
  const rows = page.content.map(({ event, ...beside }) => ({ ...event, ...beside }));
  const eventIds = rows.map((row) => row.id);
  const [mentionsOf, changes] = await Promise.all([
    lookUpMentions(context, rows),
    db.select().from(eventChanges).where(inArray(eventChanges.eventId, eventIds)),
  ]);

  return {
    entries: rows.map((row) => ({
      ...wordEntry(
        context,
        row,
        mentionsOf(row),
        changes.filter(({ eventId }) => eventId === row.id),
      ),
      contact: row.contact,
    })),
    olderThan: page.next ?? undefined,
  };
}

export const listTimeline = defineOperation({
  needs: "customers:list",
  input: z.object({ contactId: id, olderThan: pagingFields.after }),

  async run(context, { contactId, olderThan }) {
    await findVisibleContact(context.db, context.actor, contactId);
    return readEntries(context, eq(events.contactId, contactId), olderThan);
  },
});
