import { sql } from "drizzle-orm";
import type { Transaction } from "./client.server";

/** For what has no one row to lock. Whoever asks for the same name waits until this transaction ends. */
export async function lockName(tx: Transaction, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}
