import { and, count, isNotNull, isNull, lt, lte, min, sql } from "drizzle-orm";
import { only, type Database } from "~db/client.server";
import { pendingEvents } from "~db/schema/events";
import { allOf } from "~db/sql";
import { queuedJobs } from "./tables.server";

/** Its last try failed, whether or not it has tries left. */
export const hasFailed = allOf(isNotNull(queuedJobs.lastError), isNull(queuedJobs.lockedAt));

const isDue = and(
  isNull(queuedJobs.lockedAt),
  lte(queuedJobs.runAt, sql`now()`),
  lt(queuedJobs.attempts, queuedJobs.maxAttempts),
);

export async function getQueueState(db: Database) {
  const [due, failed, pending] = await Promise.all([
    db
      .select({ waiting: count(), since: min(queuedJobs.runAt) })
      .from(queuedJobs)
      .where(isDue),
    db.$count(queuedJobs, hasFailed),
    db.select({ pendingEvents: count(), failedEvents: count(pendingEvents.retryAt) }).from(pendingEvents),
  ]);
  const { waiting, since } = only(due);
  const longestWaitSeconds = since ? Math.max(0, (Date.now() - since.getTime()) / 1000) : 0;
  return { waiting, longestWaitSeconds, failed, ...only(pending) };
}
