import { sql, type SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Transaction } from "./client.server";

/** Rows that people put in an order of their own. The caller holds a lock that covers them all. */
export interface Ordering {
  key: PgColumn;
  position: PgColumn;
  within?: SQL;
}

export const nextPosition = ({ position, within = sql`true` }: Ordering): SQL<number> =>
  sql`(select coalesce(max(${position}), 0) + 1 from ${position.table} where ${within})`;

/** Moves a row to a place, counted from 1. Naming the place, not a direction, makes a repeat harmless. */
export async function placeAt(
  tx: Transaction,
  ordering: Ordering,
  moved: string,
  place: number,
): Promise<void> {
  const { key, position, within = sql`true` } = ordering;
  const rows = await tx.select({ key }).from(key.table).where(within).orderBy(position, key);
  const others = rows.map((row) => String(row.key)).filter((each) => each !== moved);
  const keys = sql.param(others.toSpliced(place - 1, 0, moved));
  await tx.execute(
    sql`update ${key.table} set ${sql.identifier(position.name)} = array_position(${keys}::text[], ${key}::text) where ${within}`,
  );
}
