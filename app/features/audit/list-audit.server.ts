import { and, eq, inArray, like, or, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { events } from "~db/schema/events";
import { users } from "~db/schema/users";
import { workflows } from "~db/schema/workflows";
import { can } from "~/access/actor";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { isOnStaff } from "~/features/users/staff.server";
import { addDays, type Day } from "~/platform/days";
import { day, id, optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { paginate } from "~/platform/paging/paginate.server";
import { kindNames, kinds } from "./kinds";
import { wordEntries } from "./word-entries.server";

const authors = alias(users, "authors");
const subjects = alias(users, "subjects");

/** What happens to a customer's account, such as a sign-in, is about their contact too. */
const aboutContact = sql`coalesce(${events.contactId}, ${subjects.contactId}, ${authors.contactId})`;

function selectEvents({ db, actor }: Context, where: SQL | undefined) {
  const isVisible = can(actor, "customers:all")
    ? undefined
    : sql`(${aboutContact} is null or ${visibleTo(actor, aboutContact)})`;
  return db
    .select({
      event: events,
      author: authors.name,
      workflowNames: workflows.names,
      contact: { id: contacts.id, name: contacts.name },
    })
    .from(events)
    .leftJoin(authors, eq(authors.id, events.actorId))
    .leftJoin(workflows, eq(workflows.id, events.workflowId))
    .leftJoin(subjects, eq(subjects.id, sql`(${events.data} ->> 'userId')::uuid`))
    .leftJoin(contacts, eq(contacts.id, aboutContact))
    .where(and(isVisible, where));
}

/** Spelt out, since no index could answer it from `aboutContact`. */
async function isAbout({ db }: Context, contactId: string): Promise<SQL | undefined> {
  const accounts = await db.select({ id: users.id }).from(users).where(eq(users.contactId, contactId));
  const accountIds = accounts.map((account) => account.id);
  return or(eq(events.contactId, contactId), inArray(events.actorId, accountIds));
}

const isOfKind = (kind: keyof typeof kinds): SQL | undefined =>
  or(
    ...kinds[kind].map((name) =>
      name.includes(".") ? eq(events.type, name) : like(events.type, `${name}.%`),
    ),
  );

const startOf = (date: Day, { firm }: Context): SQL =>
  sql`(${date}::date::timestamp at time zone ${firm.timeZone})`;

// The filter says beside itself that it could not read a day, which keeps the rest of the page.
const dayFilter = optional(day).catch(null);

export const listAudit = defineOperation({
  needs: "audit:list",
  input: z.object({
    ...pagingFields,
    userId: optional(id),
    contactId: optional(id),
    kind: optional(z.enum(kindNames)),
    from: dayFilter,
    until: dayFilter,
  }),

  async run(context, { userId, contactId, kind, from, until, ...paging }) {
    const { db, actor } = context;
    const contact = contactId ? await findVisibleContact(db, actor, contactId) : null;
    const where = and(
      userId ? eq(events.actorId, userId) : undefined,
      contact ? await isAbout(context, contact.id) : undefined,
      kind ? isOfKind(kind) : undefined,
      from ? sql`${events.at} >= ${startOf(from, context)}` : undefined,
      until ? sql`${events.at} < ${startOf(addDays(until, 1), context)}` : undefined,
    );
    const page = await paginate(db, {
      paging,
      order: { key: events.at, id: events.id, descending: true },
      select: (within) => selectEvents(context, and(where, within)),
      placeOf: ({ event }) => [event.at, event.id],
    });
    return {
      page: { ...page, content: await wordEntries(context, page.content) },
      contactName: contact?.name ?? null,
    };
  },
});

/** Those who have left are here too: they are who an audit is most often about. */
export const listAuthors = defineOperation({
  needs: "audit:list",
  input: noInput,
  run: ({ db }) =>
    db.select({ id: users.id, name: users.name }).from(users).where(isOnStaff).orderBy(users.name),
});
