import { and, eq, exists, gt, inArray, isNotNull, isNull, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import { contactShares } from "~db/schema/access";
import { contacts, contactTags, identities } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { arrayOf, isAnyOf, scalar, subquery } from "~db/sql";
import { defineStatement } from "~db/statement";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { checkingByRow, visibleTo } from "~/access/visibility.server";
import { assigneeFilter, isAssignedTo } from "~/features/users/assignees.server";
import { avatarUrl } from "~/features/users/views.server";
import { daysFrom } from "~/platform/days";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { pagingFields, sortField, type Paging } from "~/platform/paging/fields.server";
import { defaultSize, mapPage, paginate } from "~/platform/paging/paginate.server";
import { contactType } from "./details.server";
import { formatPhone } from "./phones.server";
import type { ContactRow } from "./records.server";
import { findFirstMatches } from "./search/first-matches.server";
import { isFoundBy, matchContacts, planSearch } from "./search/match-contacts.server";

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
    q ? await matchContacts({ db, actor }, q, contacts.id) : undefined,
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

export type Listing = Paging & {
  q?: string | null;
  sort: { name: keyof typeof sortKeys; descending: boolean };
};

/** A list's condition. It holds `matchFilters`, and is given no search. */
type Match<Input> = (context: Context, input: Input) => Promise<SQL | undefined>;

/** What finds the page asked for, and what finds the whole list for counting it. */
async function planPage<Input extends Listing>(context: Context, match: Match<Input>, input: Input) {
  const filters = { ...input, q: null };
  const where = await match(context, filters);
  if (!input.q) return { page: await match(checkingByRow(context), filters), whole: where };

  const search = await planSearch(context, input.q);
  const whole = and(where, isFoundBy(search, contacts.id));
  const isFirstByName =
    input.sort.name === "name" && !input.sort.descending && !(input.page || input.after || input.before);
  if (!search || !isFirstByName) return { page: whole, whole };
  const ids = await findFirstMatches(context, search, where, (input.size ?? defaultSize) + 1);
  return { page: isAnyOf(contacts.id, ids), whole };
}

/** A page of any list of contacts. `describe` adds the list's own columns. */
export async function pageContacts<Input extends Listing, Columns extends object>(
  context: Context,
  match: Match<Input>,
  input: Input,
  describe: (contact: ContactRow) => Columns,
) {
  const { db } = context;
  const key = contacts[sortKeys[input.sort.name]];
  const where = await planPage(context, match, input);
  const page = await paginate(db, {
    paging: input,
    order: { key, id: contacts.id, descending: input.sort.descending },
    select: (within) => db.select({ id: contacts.id, key }).from(contacts).where(and(where.page, within)),
    counted: db.select({ id: contacts.id }).from(contacts).where(where.whole),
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
  run: (context, input) => pageContacts(context, matchFilters, input, () => ({})),
});

/** The tags on the contacts that the actor sees, for a filter to offer. */
export const listTags = defineOperation({
  needs: "customers:list",
  input: noInput,

  async run(context) {
    const { db, actor } = checkingByRow(context);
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
