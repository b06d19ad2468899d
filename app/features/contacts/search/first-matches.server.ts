/**
 * The first page of a search, which is asked for at every key. Postgres cannot tell how common a prefix is, and a
 * wrong guess costs seconds, so the way is chosen here. Each look-up is a scalar subquery, which it cannot reorder.
 */
import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { contacts, searchTokens } from "~db/schema/contacts";
import { allOf, withKeptPlan } from "~db/sql";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { checkingByRow, visibleTo } from "~/access/visibility.server";
import { countTokens, tokenCounts, type Search } from "./match-contacts.server";

/** How far a walk through the names may go before it is given up. */
const walk = { names: 50_000, lookUps: 2000 };

const [id, nameKey] = [sql<string>`found.id`, sql<string>`found.name_key`];

/** The first matches by name. `where` is the list's other filters, the visibility rule among them. */
export async function findFirstMatches(
  context: Context,
  search: Search,
  where: SQL | undefined,
  size: number,
) {
  const { db, actor } = checkingByRow(context);
  const isWanted = sql`(select true from ${contacts}
    where ${and(eq(contacts.id, id), search.hasOtherIdentifiers(contacts.id), where)})`;

  // A scan costs most where it keeps, and so must sort, every token that it reads.
  const keepsAll = can(actor, "customers:all") && !search.fitsName(nameKey);
  const common = keepsAll ? tokenCounts.many : tokenCounts.most;
  if (!actor.seesFew && (await countTokens(db, search.lead, common)) === common) {
    const hasToken = sql`(select true from ${searchTokens}
      where ${and(eq(searchTokens.contactId, id), search.isLeading)} limit 1)`;
    const likely = sql`select id, name_key from (
        select id, name_key from ${contacts} order by name_key, id limit ${walk.names}
      ) as found where ${allOf(visibleTo(actor, id), search.fitsName(nameKey))} order by name_key, id limit ${walk.lookUps}`;
    const walked = await takeFirst(db, likely, sql`case when ${hasToken} then ${isWanted} end`, size);
    if (walked.length === size) return walked;
  }

  const scanned = sql`select distinct on (name_key, contact_id) contact_id as id, name_key from ${searchTokens}
    where ${search.isKept} order by name_key, contact_id offset 0`;
  return takeFirst(db, scanned, isWanted, size);
}

function takeFirst(db: Database, inNameOrder: SQL, where: SQL, size: number) {
  const rows = sql`(${inNameOrder}) as found`;
  return withKeptPlan(
    db.select({ id, key: nameKey }).from(rows).where(where).orderBy(nameKey, id).limit(size),
  );
}
