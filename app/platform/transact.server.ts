import { sql } from "drizzle-orm";
import type { Database, Pool, Transaction } from "~db/client.server";
import { log } from "./log.server";

const channel = "tramite_commit";

/** Runs a command's transaction, then wakes the processes that read the outbox and the pending events. */
export async function transact<Result>(db: Database, work: (tx: Transaction) => Promise<Result>) {
  const result = await db.transaction(work);
  // Inside the transaction, NOTIFY would make all commits queue for one lock.
  await db.execute(sql`notify ${sql.identifier(channel)}`).catch((error: unknown) => {
    log.warn({ error }, "Could not announce a commit. Listeners will find it at their next poll.");
  });
  return result;
}

/**
 * Runs `work` after every commit, and once a second in case a NOTIFY was lost. Runs never overlap, and
 * commits that come during one lead to a single further run. `work` answers whether it left more to do.
 */
export async function afterCommits(db: Pool, name: string, work: () => Promise<boolean>) {
  let running: Promise<void> | null = null;
  let isWanted = false;
  let isStopped = false;
  let isFailing = false;

  async function runWhileWanted(): Promise<void> {
    try {
      while (isWanted && !isStopped) {
        isWanted = false;
        if (await work()) isWanted = true;
      }
      if (isFailing) log.info(`${name} works again.`);
      isFailing = false;
    } catch (error) {
      if (!isFailing)
        log.error({ error }, `${name} failed, and will keep trying. Check that Postgres is up.`);
      isFailing = true;
    }
  }

  function wake(): void {
    isWanted = true;
    running ??= runWhileWanted().finally(() => (running = null));
  }

  const listener = await db.$client.listen(channel, wake, wake);
  const poll = setInterval(wake, 1000);

  return {
    isHealthy: (): boolean => !isFailing,
    async stop(): Promise<void> {
      isStopped = true;
      clearInterval(poll);
      await Promise.allSettled([running, listener.unlisten()]);
    },
  };
}
