import { lte } from "drizzle-orm";
import { z } from "zod";
import { backups } from "~db/schema/backups";
import { backupJobName } from "~/platform/backups/manifest";
import { backupStorageOf, nameBackup, pruneBackups } from "~/platform/backups/stored.server";
import { bySystem, recordEvent } from "~/platform/events/record.server";
import { log } from "~/platform/log.server";
import { defineJob } from "~/platform/queue/jobs.server";
import type { Services } from "~/platform/runtime.server";
import { transact } from "~/platform/transact.server";

type Outcome = Pick<typeof backups.$inferInsert, "size" | "damagedFiles" | "error">;

async function storeBackup({ db, settings }: Services, name: string): Promise<Outcome> {
  try {
    const { takeBackup } = await import("~/platform/backups/take.server");
    const storage = backupStorageOf(settings.backups);
    const { size, files } = await takeBackup(settings, storage, name);
    if (files.damaged.length === 0) {
      const removed = await pruneBackups(storage, settings.backups, name);
      // The page must not offer a backup that is gone.
      if (removed) await db.delete(backups).where(lte(backups.name, removed));
    } else {
      // The older backups may hold the last good copies of those files, so none is pruned.
      log.error(
        { damaged: files.damaged.length },
        "A backup found damaged files. Run `tramite check-files`.",
      );
    }
    return { size, damagedFiles: files.damaged.length };
  } catch (error) {
    log.error({ error }, "A backup failed. Check that its folder or bucket has room and can be reached.");
    return { error: (error as Error).message };
  }
}

/** A failure is reported and not retried: the next one in the schedule, or an administrator, tries again. */
export const backupJob = defineJob({
  name: backupJobName,
  payload: z.unknown(),
  schedule: ({ backups: { schedule } }) => schedule,

  async run(services) {
    const { db, settings, now } = services;
    const name = nameBackup(settings.backups, now());
    const outcome = await storeBackup(services, name);
    await transact(db, async (tx) => {
      await tx.insert(backups).values({ name, ...outcome, finishedAt: now() });
      if (outcome.size && !outcome.damagedFiles) return;
      const event = { type: "firm.backupFailed", how: outcome.size ? "damaged" : "failed" } as const;
      await recordEvent(tx, bySystem(now()), event);
    });
  },
});
