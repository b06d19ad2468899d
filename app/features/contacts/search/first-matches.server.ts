/**
 * The first page of a search, which is asked for at every key. Postgres cannot tell how common a prefix is, and a
 * wrong guess costs seconds, so each query here is worded to leave it one way.
 */
import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { contacts, searchTokens } from "~db/schema/contacts";
import { fixed } from "~db/sql";
import { endOf, hasOthers, tokenStartsWith, type Search, type Way } from "./match-contacts.server";

const [id, nameKey] = [sql<string>`found.id`, sql<string>`found.name_key`];

/** A rare prefix is read whole and sorted. A common one is read in order, and only until the page is full. */
function isOnWay({ prefix, isWalked }: Way): SQL {
  if (!isWalked) return tokenStartsWith(prefix);
  const { token } = searchTokens;
  return sql`left(${token}, 1) = left(${prefix}, 1) and ${token} ~>=~ ${prefix} and ${token} ~<~ ${endOf(prefix)}`;
}

/** The first matches by name. `where` is the list's other filters, the visibility rule among them. */
export function selectFirstMatches(db: Database, search: Search, where: SQL | undefined, size: number) {
  // A scalar subquery, and an offset, each keep Postgres from reordering the steps.
  const isWanted = sql`(select true from ${contacts}
    where ${and(eq(contacts.id, id), hasOthers(search, contacts.id), where)})`;
  const inNameOrder = (isLeading?: SQL) =>
    sql`(select distinct on (name_key, contact_id) contact_id as id, name_key from ${searchTokens}
      where ${and(isLeading, search.isSeen)} order by name_key, contact_id offset 0)`;
  const ways = search.ways.map((way) => inNameOrder(and(isOnWay(way), way.filter)));
  return db
    .select({ id })
    .from(sql`(${ways.length > 0 ? sql.join(ways, sql` union `) : inNameOrder()}) as found`)
    .where(isWanted)
    .orderBy(nameKey, id)
    .limit(fixed(size));
}
