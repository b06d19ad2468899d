import { sql } from "drizzle-orm";
import type { Database, Pool, Transaction } from "~db/client.server";
import { defineRawStatement } from "~db/statement";
import { log } from "./log.server";
import { startLoop, type Loop } from "./loop.server";

const channel = "tramite_commit";

const announceCommit = defineRawStatement(sql`notify ${sql.identifier(channel)}`);

/** Runs a command's transaction, then wakes the processes that read the outbox and the pending events. */
export async function transact<Result>(db: Database, work: (tx: Transaction) => Promise<Result>) {
  const result = await db.transaction(work);
  // Inside the transaction, NOTIFY would make all commits queue for one lock.
  await announceCommit(db).catch((error: unknown) => {
    log.warn({ error }, "Could not announce a commit. Listeners will find it at their next poll.");
  });
  return result;
}

/** A loop that every commit wakes. */
export async function afterCommits(db: Pool, name: string, work: () => Promise<boolean>): Promise<Loop> {
  const loop = startLoop(name, work);
  const listener = await db.$client.listen(channel, loop.wake, loop.wake);
  return { ...loop, stop: async () => void (await Promise.allSettled([loop.stop(), listener.unlisten()])) };
}
