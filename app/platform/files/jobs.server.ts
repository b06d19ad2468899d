import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { files } from "~db/schema/files";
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

/** Removes bytes that no row names: a refused upload, a crash before the commit, or a deleted file. */
export const sweepFiles = defineJob({
  name: "sweepFiles",
  payload: z.unknown(),
  schedule: "20 7 * * *",

  async run({ db, files: store, now }) {
    for await (const keys of store.listOlderThan(daysFrom(now(), -1))) {
      const rows = await db
        .select({ key: files.storageKey })
        .from(files)
        .where(inArray(files.storageKey, keys));
      const kept = new Set(rows.map(({ key }) => key));
      for (const key of keys) if (!kept.has(key)) await store.remove(key);
    }
  },
});
