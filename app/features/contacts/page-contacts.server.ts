import { and, eq, isNull, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { contacts, contactTags, identities, searchTokens } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { arrayOf, idsWhere, isAmongFew, scalar, subquery } from "~db/sql";
import { defineStatement } from "~db/statement";
import { can } from "~/access/actor";
import { type Context } from "~/access/operation.server";
import { checkingByRow } from "~/access/visibility.server";
import { avatarUrl } from "~/features/users/views.server";
import { type Paging } from "~/platform/paging/fields.server";
import { defaultSize, fillPage, mapPage, paginate } from "~/platform/paging/paginate.server";
import { formatPhone } from "./phones.server";
import type { ContactRow } from "./records.server";
import { findFirstMatches } from "./search/first-matches.server";
import { isFoundBy, planSearch } from "./search/match-contacts.server";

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

export const tagsOfContact = (where?: SQL) =>
  subquery
    .select({ tag: contactTags.tag })
    .from(contactTags)
    .where(and(eq(contactTags.contactId, contacts.id), where));

const listedColumns = {
  id: contacts.id,
  name: contacts.name,
  type: contacts.type,
  firstName: contacts.firstName,
  lastName: contacts.lastName,
  birthDate: contacts.birthDate,
  city: contacts.city,
  createdAt: contacts.createdAt,
  archivedAt: contacts.archivedAt,
  stageId: contacts.stageId,
  lostReason: contacts.lostReason,
  sourceId: contacts.sourceId,
  score: contacts.score,
  verdict: contacts.verdict,
};

/** Apart from the query that finds them, which is then short enough to build and plan for each request. */
const selectSummaries = defineStatement((db) =>
  db
    .select({
      contact: listedColumns,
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

/** How to find the page asked for, and the whole list for counting it. */
async function planPage<Input extends Listing>(context: Context, match: Match<Input>, input: Input) {
  const filters = { ...input, q: null };
  const [where, byRow] = await Promise.all([match(context, filters), match(checkingByRow(context), filters)]);
  if (!input.q) return { page: byRow, whole: where };

  const search = await planSearch(context, input.q);
  // The search keeps only those whom the actor sees, who are then few enough to start from.
  const isNarrowed = search && !can(context.actor, "customers:all");
  const whole = and(
    byRow,
    isNarrowed
      ? and(
          isAmongFew(contacts.id, idsWhere(searchTokens.contactId, search.isKept)),
          search.hasOtherIdentifiers(contacts.id),
        )
      : isFoundBy(search, contacts.id),
  );
  const isFirstByName =
    input.sort.name === "name" && !input.sort.descending && !(input.page || input.after || input.before);
  const size = (input.size ?? defaultSize) + 1;
  const found = search && isFirstByName ? await findFirstMatches(context, search, where, size) : undefined;
  return { page: whole, whole, found };
}

/** A page of any list of contacts. `describe` adds the list's own columns. */
export async function pageContacts<Input extends Listing, Columns extends object>(
  context: Context,
  match: Match<Input>,
  input: Input,
  describe: (contact: Pick<ContactRow, keyof typeof listedColumns>) => Columns,
) {
  const { db } = context;
  const key = contacts[sortKeys[input.sort.name]];
  const plan = await planPage(context, match, input);
  const page = await paginate(db, {
    paging: input,
    order: { key, id: contacts.id, descending: input.sort.descending },
    select: (within) => db.select({ id: contacts.id, key }).from(contacts).where(and(plan.page, within)),
    found: plan.found,
    keepsPlans: !input.q,
    counted: () => db.select({ id: contacts.id }).from(contacts).where(plan.whole),
    placeOf: (row) => [row.key, row.id],
  });
  const filled = await fillPage(
    page,
    (ids) => selectSummaries(db, { ids }),
    ({ contact }) => contact.id,
  );

  return mapPage(filled, ({ contact, portalUser, ...related }) => ({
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
