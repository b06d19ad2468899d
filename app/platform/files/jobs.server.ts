import { inArray } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { files } from "~db/schema/files";
import { firm } from "~db/schema/firm";
import { isBackupRunning } from "../backups/lock.server";
import { daysFrom, minutesFrom } from "../days";
import { defineJob, enqueue, type Job } from "../queue/jobs.server";

const oneKey = z.object({ storageKey: z.uuid() });

export const removeBytes: Job<typeof oneKey> = defineJob({
  name: "removeBytes",
  payload: oneKey,

  async run({ db, files: store, now }, { storageKey }) {
    // A backup that began before the row went has yet to copy these bytes.
    if (!(await isBackupRunning(db))) return store.remove(storageKey);
    await db.transaction((tx) => enqueue(tx, removeBytes, { storageKey }, { runAt: minutesFrom(now(), 1) }));
  },
});

/**
 * Removes bytes whose row never committed. It looks only at the last week, and at nothing older than the
 * database: pointed at the wrong database, it would otherwise take a whole archive for orphans.
 */
export const sweepFiles = defineJob({
  name: "sweepFiles",
  payload: z.unknown(),
  schedule: "20 7 * * *",

  async run(services) {
    const { db, files: store, now } = services;
    const { installedAt } = only(await db.select().from(firm));
    const from = new Date(Math.max(installedAt.getTime(), daysFrom(now(), -7).getTime()));
    const until = daysFrom(now(), -1);

    for await (const items of store.list()) {
      const keys = items
        .filter(({ writtenAt }) => writtenAt >= from && writtenAt < until)
        .map(({ name }) => name);
      const rows = await db
        .select({ key: files.storageKey })
        .from(files)
        .where(inArray(files.storageKey, keys));
      const kept = new Set(rows.map(({ key }) => key));
      for (const storageKey of keys)
        if (!kept.has(storageKey)) await removeBytes.run(services, { storageKey });
    }
  },
});
