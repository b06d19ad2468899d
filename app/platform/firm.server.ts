import { sql } from "drizzle-orm";
import { only, type Database } from "~db/client.server";
import { firm } from "~db/schema/firm";
import { defineStatement } from "~db/statement";

export type Firm = typeof firm.$inferSelect;

const selectFirm = defineStatement((db) => db.select().from(firm));

export const getFirm = async (db: Database): Promise<Firm> => only(await selectFirm(db));

/** Postgres gives the row a new one at each change, whoever makes it. */
export const firmVersion = sql<string>`${firm}.xmin::text`;

let kept: { version: string; firm: Firm } | undefined;

/** For a request that has just read `firmVersion`, and so can be spared the row. */
export async function getFirmAt(db: Database, version: string): Promise<Firm> {
  const current = kept?.version === version ? kept : { version, firm: await getFirm(db) };
  kept = current;
  return current.firm;
}
