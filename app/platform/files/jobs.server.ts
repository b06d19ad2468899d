import { inArray } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { files } from "~db/schema/files";
import { firm } from "~db/schema/firm";
import { daysFrom } from "../days";
import { defineJob } from "../queue/jobs.server";

export const removeBytes = defineJob({
  name: "removeBytes",
  payload: z.object({ storageKey: z.uuid() }),
  run: ({ files: store }, { storageKey }) => store.remove(storageKey),
});

/**
 * Removes bytes whose row never committed. It looks only at the last week, and at nothing older than the
 * database: pointed at the wrong database, it would otherwise take a whole archive for orphans.
 */
export const sweepFiles = defineJob({
  name: "sweepFiles",
  payload: z.unknown(),
  schedule: "20 7 * * *",

  async run({ db, files: store, now }) {
    const { installedAt } = only(await db.select().from(firm));
    const from = new Date(Math.max(installedAt.getTime(), daysFrom(now(), -7).getTime()));
    for await (const keys of store.listWritten(from, daysFrom(now(), -1))) {
      const rows = await db
        .select({ key: files.storageKey })
        .from(files)
        .where(inArray(files.storageKey, keys));
      const kept = new Set(rows.map(({ key }) => key));
      for (const key of keys) if (!kept.has(key)) await store.remove(key);
    }
  },
});
