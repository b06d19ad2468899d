import { and, eq, inArray } from "drizzle-orm";
import { contacts, identities } from "~db/schema/contacts";
import { subquery } from "~db/sql";
import type { Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import type { ContactDetails } from "./details.server";
import { identitiesOf } from "./records.server";
import { nameKeyOf } from "./search/terms";

/** Only among those the actor sees: a warning about a colleague's contact would give that contact away. */
export async function listLikelyDuplicates({ db, actor }: Context, details: ContactDetails) {
  const nameKey = nameKeyOf(details.firstName, details.lastName);
  const keys = identitiesOf(details).map(({ matchKey }) => matchKey);
  const sharesKey = inArray(identities.matchKey, keys);
  const candidates = subquery
    .select({ id: identities.contactId })
    .from(identities)
    .where(sharesKey)
    .union(subquery.select({ id: contacts.id }).from(contacts).where(eq(contacts.nameKey, nameKey)));

  const rows = await db
    .select({ contact: contacts, sharedKind: identities.kind })
    .from(contacts)
    .leftJoin(identities, and(eq(identities.contactId, contacts.id), sharesKey))
    .where(and(visibleTo(actor, contacts.id), inArray(contacts.id, candidates)))
    .orderBy(identities.kind, contacts.nameKey)
    .limit(20);

  const byId = new Map(rows.map(({ contact }) => [contact.id, contact]));
  return [...byId.values()].slice(0, 5).map((contact) => ({
    id: contact.id,
    name: contact.name,
    isArchived: contact.archivedAt !== null,
    inCommon: [
      ...(contact.nameKey === nameKey ? (["name"] as const) : []),
      ...new Set(
        rows.flatMap((row) => (row.contact.id === contact.id && row.sharedKind ? [row.sharedKind] : [])),
      ),
    ],
  }));
}
