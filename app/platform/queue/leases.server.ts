/**
 * Left to itself, the queue waits four hours for a job whose process was killed. Here a running job's lock is
 * renewed every few seconds, and any worker frees a lock that is not.
 */
import { and, inArray, isNotNull, lt, sql } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { log } from "../log.server";
import { queuedJobs } from "./tables.server";

export const renewalMilliseconds = 5000;

const lapsedAt = sql`now() - interval '30 seconds'`;

export async function tendLeases(db: Database, runningIds: number[]): Promise<void> {
  const isOwn = and(inArray(queuedJobs.id, runningIds), isNotNull(queuedJobs.lockedAt));
  if (runningIds.length > 0)
    await db
      .update(queuedJobs)
      .set({ lockedAt: sql`now()` })
      .where(isOwn);

  const freed = await db
    .update(queuedJobs)
    .set({ lockedAt: null, lockedBy: null, lastError: "The process that was running it stopped." })
    .where(lt(queuedJobs.lockedAt, lapsedAt))
    .returning({ id: queuedJobs.id });
  if (freed.length > 0)
    log.warn({ jobs: freed.length }, "A worker stopped in the middle of jobs. They run again.");
}
