import { and, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { defineOperation, noInput } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { optional, wholeNumber } from "~/platform/input/fields.server";
import { getQueueState, hasFailed } from "~/platform/queue/state.server";
import { jobNames, queuedJobs } from "~/platform/queue/tables.server";
import { transact } from "~/platform/transact.server";

const shownJobs = 50;

/** A worker looks for jobs every two seconds, so after this long either none is running or all are swamped. */
const stalledSeconds = 300;

const jobId = wholeNumber(1, Number.MAX_SAFE_INTEGER);

const storedError = z.object({
  message: z.string().optional(),
  cause: z.object({ message: z.string() }).optional(),
});

/** The worker stores a whole error as JSON, and the queue stores its own as text. */
function readError(stored: string): string {
  if (!stored.startsWith("{")) return stored;
  const { message, cause } = storedError.safeParse(JSON.parse(stored)).data ?? {};
  return message ?? cause?.message ?? stored;
}

/** A job's payload is never shown: it may be about a contact. */
export const listFailedJobs = defineOperation({
  needs: "administrator",
  input: noInput,

  async run({ db }) {
    const { id, attempts, maxAttempts, lastError, runAt } = queuedJobs;
    const [state, rows] = await Promise.all([
      getQueueState(db),
      db
        .select({ id, name: jobNames.identifier, attempts, maxAttempts, lastError, runAt })
        .from(queuedJobs)
        .innerJoin(jobNames, eq(jobNames.id, queuedJobs.taskId))
        .where(hasFailed)
        .orderBy(desc(id))
        .limit(shownJobs),
    ]);

    const jobs = rows.map((job) => ({
      id: job.id,
      name: job.name,
      attempts: job.attempts,
      error: readError(job.lastError ?? ""),
      nextTry: job.attempts < job.maxAttempts ? job.runAt.toISOString() : null,
    }));
    const { waiting, failed, failedEvents, longestWaitSeconds } = state;
    return { jobs, waiting, failed, failedEvents, isStalled: longestWaitSeconds > stalledSeconds };
  },
});

/** With no `jobId`, all of them. A job that has since run or gone is left alone. */
export const retryJobs = defineOperation({
  needs: "administrator",
  input: z.object({ jobId: optional(jobId) }),

  run: (context, { jobId }) =>
    transact(context.db, async (tx) => {
      const retried = await tx
        .update(queuedJobs)
        .set({ attempts: 0, lastError: null, runAt: sql`now()` })
        .where(and(hasFailed, jobId ? eq(queuedJobs.id, jobId) : undefined))
        .returning({ id: queuedJobs.id });
      if (retried.length > 0) await recordEvent(tx, context, { type: "firm.jobsRetried" });
    }),
});

export const discardJob = defineOperation({
  needs: "administrator",
  input: z.object({ jobId }),

  run: (context, { jobId }) =>
    transact(context.db, async (tx) => {
      const discarded = await tx
        .delete(queuedJobs)
        .where(and(hasFailed, eq(queuedJobs.id, jobId)))
        .returning({ id: queuedJobs.id });
      if (discarded.length > 0) await recordEvent(tx, context, { type: "firm.jobDiscarded" });
    }),
});
