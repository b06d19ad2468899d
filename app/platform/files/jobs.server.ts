import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { files } from "~db/schema/files";
import { firm } from "~db/schema/firm";
import { daysFrom } from "../days";
import { log } from "../log.server";
import { defineJob } from "../queue/jobs.server";

const previewSide = 960;

/** A small, upright copy of a picture without its metadata, for threads on slow connections. */
export const makePreview = defineJob({
  name: "makePreview",
  payload: z.object({ fileId: z.uuid() }),

  async run({ db, files: store, now }, { fileId }) {
    const [original] = await db.select().from(files).where(eq(files.id, fileId));
    if (!original) return;

    const { default: sharp } = await import("sharp");
    const preview = await sharp(await buffer(await store.read(original.storageKey)))
      .autoOrient()
      .resize(previewSide, previewSide, { fit: "inside", withoutEnlargement: true })
      .webp()
      .toBuffer()
      .catch((error: unknown) => log.warn({ error, fileId }, "A picture is damaged, and gets no preview."));
    if (!preview) return;

    const bytes = await store.write(Readable.from([preview]));
    await db
      .insert(files)
      .values({
        ...bytes,
        name: "preview.webp",
        sniffedType: "image/webp",
        previewOf: fileId,
        createdAt: now(),
      })
      .onConflictDoNothing();
  },
});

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
