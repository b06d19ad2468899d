import { sql } from "drizzle-orm";
import type { Database, Pool, Transaction } from "~db/client.server";
import { defineRawStatement } from "~db/statement";
import { log } from "./log.server";
import { startLoop, type Loop } from "./loop.server";

const channel = "tramite_commit";

const notify = defineRawStatement(sql`notify ${sql.identifier(channel)}`);

let announcedAt = -Infinity;

async function announceCommit(db: Database): Promise<void> {
  announcedAt = performance.now();
  await notify(db).catch((error: unknown) => {
    log.warn({ error }, "Could not announce a commit. Listeners will find it at their next poll.");
  });
}

/** Runs a command's transaction, then wakes the processes that read the outbox and the pending events. */
export async function transact<Result>(db: Database, work: (tx: Transaction) => Promise<Result>) {
  const result = await db.transaction(work);
  // Inside the transaction, NOTIFY would make all commits queue for one lock.
  await announceCommit(db);
  return result;
}

/**
 * The same for a command that is one statement, and so a transaction of its own. It must publish nothing live: in a
 * burst of them only some wake the listeners, and the last may wait a second for their poll.
 */
export async function commitAlone<Result>(db: Database, statement: Promise<Result>): Promise<Result> {
  const result = await statement;
  if (performance.now() - announcedAt > 100) await announceCommit(db);
  return result;
}

/** A loop that every commit wakes. */
export async function afterCommits(db: Pool, name: string, work: () => Promise<boolean>): Promise<Loop> {
  const loop = startLoop(name, work);
  const listener = await db.$client.listen(channel, loop.wake, loop.wake);
  return { ...loop, stop: async () => void (await Promise.allSettled([loop.stop(), listener.unlisten()])) };
}
