import { sql } from "drizzle-orm";
import { contacts, identities, relations } from "~db/schema/contacts";
import { distinctPairs } from "~db/schema/merges";
import { isAnyOf } from "~db/sql";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { oneContact } from "~/features/contacts/get-contact.server";
import { pageContacts } from "~/features/contacts/page-contacts.server";
import { lockVisibleContact } from "~/features/contacts/records.server";
import { id } from "~/platform/input/fields.server";
import { found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { inPairOrder } from "./file-part.server";

const pairsPerPage = 25;

type Pair = {
  one: string;
  other: string;
  inCommon: ("document" | "email" | "phone" | "birthDate")[];
  total: number;
};

/** A family shares its phone and its email, so those count only together with a first name. */
function findPairs({ db, actor }: Context) {
  return db.execute<Pair>(sql`
    with seen as (
      select id, name_key, birth_date from ${contacts}
      where restricted_at is null and ${visibleTo(actor, contacts.id)}
    ), marks as (
      select seen.id, kind, match_key || case kind when 'document' then '' else ' ' || split_part(name_key, ' ', 1) end as mark
      from seen join ${identities} on contact_id = seen.id
      union all
      select id, 'birthDate', name_key || ' ' || birth_date from seen where birth_date is not null
    ), alike as (
      select kind, array_agg(id order by id) as ids from marks group by kind, mark having count(*) > 1
    ), pairs as (
      select ids[1] as one, other, array_agg(distinct kind) as kinds
      from alike, unnest(ids[2:]) as other where other <> ids[1] group by 1, 2
    )
    select one, other, kinds as "inCommon", count(*) over ()::int as total from pairs
    where not exists (select from ${distinctPairs} where (contact_id, other_id) = (one, other))
      and not exists (select from ${relations} where (contact_id, relative_id) in ((one, other), (other, one)))
    order by 'document' = any(kinds) desc, cardinality(kinds) desc, other desc
    limit ${pairsPerPage}`);
}

/** The likeliest first. Settling those makes room for the rest. */
export const listDuplicates = defineOperation({
  needs: ["customers:merge", "customers:list"],
  input: noInput,

  async run(context) {
    const pairs = await findPairs(context);
    const listing = { page: 0, size: 2 * pairsPerPage, sort: { name: "name", descending: false } } as const;
    const among = isAnyOf(
      contacts.id,
      pairs.flatMap(({ one, other }) => [one, other]),
    );
    const { content } = await pageContacts(
      context,
      () => Promise.resolve(among),
      listing,
      () => ({}),
    );
    const contactOf = (contactId: string) => found(content.filter((contact) => contact.id === contactId));
    return {
      total: pairs[0]?.total ?? 0,
      pairs: pairs.map(({ one, other, inCommon }) => ({
        one: contactOf(one),
        other: contactOf(other),
        inCommon,
      })),
    };
  },
});

export const markDistinct = defineOperation({
  needs: ["customers:merge", "customers:list"],
  input: oneContact.extend({ otherId: id }),

  run: ({ db, actor }, { contactId, otherId }) =>
    transact(db, async (tx) => {
      for (const each of [contactId, otherId].sort()) await lockVisibleContact(tx, actor, each);
      if (contactId === otherId) throw invalidField("otherId", "lifecycle.sameContact");
      await tx.insert(distinctPairs).values(inPairOrder(contactId, otherId)).onConflictDoNothing();
    }),
});
