import { and, eq, exists, gt, inArray, isNotNull, isNull, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import { contactShares } from "~db/schema/access";
import { contacts, contactTags, identities } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { arrayOf, scalar, subquery } from "~db/sql";
import { defineStatement } from "~db/statement";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { assigneeFilter, isAssignedTo } from "~/features/users/assignees.server";
import { avatarUrl } from "~/features/users/views.server";
import { daysFrom } from "~/platform/days";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { pagingFields, sortField, type Paging } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { contactType } from "./details.server";
import { formatPhone } from "./phones.server";
import type { ContactRow } from "./records.server";
import { matchContacts } from "./search/match-contacts.server";

export const contactFilters = z.object({
  q: optional(anyText(200)).describe("Word prefixes in any order, an email, a phone or a document number"),
  type: optional(contactType),
  assignedTo: assigneeFilter,
  groupId: optional(id),
  tag: optional(anyText(40).toLowerCase()),
  show: optional(z.enum(["recent", "archived"])).describe(
    "Those created in the last seven days, or the archive",
  ),
});

const account = alias(users, "account");

const primaryIdentity = (kind: "email" | "phone") =>
  scalar<string | null>(
    subquery
      .select({ value: identities.value })
      .from(identities)
      .where(
        and(eq(identities.contactId, contacts.id), eq(identities.kind, kind), sql`${identities.isPrimary}`),
      ),
  );

const tagsOfContact = (where?: SQL) =>
  subquery
    .select({ tag: contactTags.tag })
    .from(contactTags)
    .where(and(eq(contactTags.contactId, contacts.id), where));

export async function matchFilters(
  { db, actor, now }: Context,
  input: z.output<typeof contactFilters>,
): Promise<SQL | undefined> {
  const { q, type, assignedTo, groupId, tag, show } = input;
  const sharedWith = (group: string) =>
    subquery
      .select({ id: contactShares.contactId })
      .from(contactShares)
      .where(eq(contactShares.groupId, group));

  return and(
    visibleTo(actor, contacts.id),
    show === "archived"
      ? and(isNotNull(contacts.archivedAt), isNull(contacts.erasedAt))
      : isNull(contacts.archivedAt),
    isAssignedTo(contacts.assignedTo, assignedTo, actor),
    q ? await matchContacts(db, q, contacts.id) : undefined,
    type ? eq(contacts.type, type) : undefined,
    show === "recent" ? gt(contacts.createdAt, daysFrom(now(), -7)) : undefined,
    groupId ? inArray(contacts.id, sharedWith(groupId)) : undefined,
    tag ? exists(tagsOfContact(eq(contactTags.tag, tag))) : undefined,
  );
}

/** Apart from the query that finds them, which is then short enough to build and plan for each request. */
const selectSummaries = defineStatement((db) =>
  db
    .select({
      contact: contacts,
      email: primaryIdentity("email"),
      phone: primaryIdentity("phone"),
      tags: arrayOf<string>(tagsOfContact().orderBy(contactTags.tag)),
      assignedTo: { id: users.id, name: users.name },
      portalUser: { id: account.id, avatarId: account.avatarId },
    })
    .from(contacts)
    .leftJoin(users, eq(users.id, contacts.assignedTo))
    .leftJoin(account, and(eq(account.contactId, contacts.id), isNull(account.deactivatedAt)))
    .where(sql`${contacts.id} = any(${sql.placeholder("ids")})`),
);

export const sortKeys = { name: "nameKey", createdAt: "createdAt", score: "scoreKey" } as const;

export type Listing = Paging & { sort: { name: keyof typeof sortKeys; descending: boolean } };

/** A page of any list of contacts. `where` holds `matchFilters`, and `describe` adds the list's own columns. */
export async function pageContacts<Columns extends object>(
  { db }: Context,
  where: SQL | undefined,
  { sort, ...paging }: Listing,
  describe: (contact: ContactRow) => Columns,
) {
  const sortKey = sortKeys[sort.name];
  const page = await paginate(db, {
    paging,
    order: { key: contacts[sortKey], id: contacts.id, descending: sort.descending },
    select: (within) =>
      db.select({ id: contacts.id, key: contacts[sortKey] }).from(contacts).where(and(where, within)),
    placeOf: (row) => [row.key, row.id],
  });
  const ids = page.content.map((row) => row.id);
  const rows = ids.length > 0 ? await selectSummaries(db, { ids }) : [];
  const content = ids.flatMap((wanted) => rows.find(({ contact }) => contact.id === wanted) ?? []);

  return mapPage({ ...page, content }, ({ contact, portalUser, ...related }) => ({
    id: contact.id,
    name: contact.name,
    type: contact.type,
    firstName: contact.firstName,
    lastName: contact.lastName,
    birthDate: contact.birthDate,
    city: contact.city,
    ...related,
    avatar: portalUser && avatarUrl(portalUser),
    displayPhone: related.phone && formatPhone(related.phone),
    createdAt: contact.createdAt.toISOString(),
    archivedAt: contact.archivedAt?.toISOString() ?? null,
    ...describe(contact),
  }));
}

export const listContacts = defineOperation({
  needs: "customers:list",
  input: contactFilters.extend({ ...pagingFields, sort: sortField(["name", "createdAt"], "name,asc") }),
  run: async (context, input) => pageContacts(context, await matchFilters(context, input), input, () => ({})),
});

/** The tags on the contacts that the actor sees, for a filter to offer. */
export const listTags = defineOperation({
  needs: "customers:list",
  input: noInput,

  async run({ db, actor }) {
    const firstWhere = (where: SQL) =>
      sql`(select min(${contactTags.tag}) from ${contactTags} where ${where})`;
    const isInUse = exists(
      subquery
        .select()
        .from(contactTags)
        .where(and(sql`${contactTags.tag} = known.tag`, visibleTo(actor, contactTags.contactId))),
    );
    // DISTINCT would read every row. This leaps through the index from one tag to the next.
    const rows = await db.execute<{ tag: string }>(sql`
      with recursive known (tag) as (
        select ${firstWhere(sql`true`)}
        union all select ${firstWhere(sql`${contactTags.tag} > known.tag`)} from known where tag is not null
      )
      select tag from known where ${isInUse} order by tag limit 200`);
    return rows.map(({ tag }) => tag);
  },
});

/** What a picker offers for the text typed into it. */
export const pickContacts = defineOperation({
  needs: "customers:list",
  input: z.object({ find: optional(anyText(200)) }),
  run: async (context, { find }) =>
    (
      await listContacts(context, {
        q: find,
        size: 8,
        uncounted: true,
        sort: find ? "name" : "createdAt,desc",
      })
    ).content,
});
