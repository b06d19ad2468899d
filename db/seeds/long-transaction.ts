import { drizzle } from "drizzle-orm/postgres-js";
import type { Sql } from "postgres";
import type { Pool, Transaction } from "~db/client.server";

/**
 * A transaction for thousands of operations, in which any failure is the failure of all.
 *
 * The driver never releases a savepoint, and each one that stays open slows every later read, so an operation's
 * own transaction makes none here. Statements are prepared, since the same few run again and again.
 */
export function inLongTransaction(db: Pool, work: (tx: Transaction) => Promise<void>): Promise<void> {
  return db.$client.begin(async (connection) => {
    // A plan that is made while a table is nearly empty is kept as the table grows.
    await connection`set local enable_seqscan = off`;
    const unsafe = (query: string, values: never[]) => connection.unsafe(query, values, { prepare: true });
    const join = (inner: (client: object) => unknown): unknown => inner(client);
    const client = { options: db.$client.options, unsafe, begin: join, savepoint: join };
    await drizzle({ client: client as unknown as Sql, casing: "snake_case" }).transaction(work);
  });
}
