import { and, desc, eq, lt } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { backups } from "~db/schema/backups";
import { defineOperation, noInput } from "~/access/operation.server";
import { describeDestination } from "~/platform/backups/stored.server";
import { recordEvent } from "~/platform/events/record.server";
import { enqueue } from "~/platform/queue/jobs.server";
import { jobNames, queuedJobs } from "~/platform/queue/tables.server";
import { transact } from "~/platform/transact.server";
import { backupJob } from "./backup-job.server";

async function isUnderWay(db: Database): Promise<boolean> {
  const queued = await db
    .select({ id: queuedJobs.id })
    .from(queuedJobs)
    .innerJoin(jobNames, eq(jobNames.id, queuedJobs.taskId))
    .where(and(eq(jobNames.identifier, backupJob.name), lt(queuedJobs.attempts, queuedJobs.maxAttempts)));
  return queued.length > 0;
}

export const listBackups = defineOperation({
  needs: "administrator",
  input: noInput,

  async run({ db, settings }) {
    const { schedule, keep, passphrase, bucketUrl } = settings.backups;
    const rows = await db.select().from(backups).orderBy(desc(backups.finishedAt)).limit(10);
    return {
      schedule: schedule ?? null,
      destination: describeDestination(settings.backups),
      isOnThisMachine: !bucketUrl,
      keep,
      isEncrypted: Boolean(passphrase),
      isUnderWay: await isUnderWay(db),
      latest: rows.map(({ finishedAt, ...row }) => ({ ...row, at: finishedAt.toISOString() })),
    };
  },
});

export const backUpNow = defineOperation({
  needs: "administrator",
  input: noInput,

  run: (context) =>
    transact(context.db, async (tx) => {
      if (await isUnderWay(tx)) return;
      await enqueue(tx, backupJob, {}, { key: backupJob.name });
      await recordEvent(tx, context, { type: "firm.backupRequested" });
    }),
});
