import { Readable } from "node:stream";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { files } from "~db/schema/files";
import { log } from "../log.server";
import { defineJob } from "../queue/jobs.server";
import type { Services } from "../runtime.server";
import { StorageFailure } from "../storage/storage";
import { isPhoto } from "./kinds";
import { openPhoto } from "./photos.server";

/** A thread wants a light picture, and a reviewer must be able to read small print. */
const sides = { thread: 960, page: 2400 };

const wanted = z.object({ fileId: z.uuid(), use: z.enum(["thread", "page"]).default("thread") });

/** A photo's upright WebP copy, made now if its job has not run. A damaged photo, or any other file, has none. */
export async function getPreview(
  { db, files: store, now }: Services,
  { fileId, use }: z.output<typeof wanted>,
) {
  const find = async () => (await db.select().from(files).where(eq(files.previewOf, fileId))).at(0);
  const [made, [original]] = await Promise.all([find(), db.select().from(files).where(eq(files.id, fileId))]);
  if (made || !original || !isPhoto(original.sniffedType)) return made;

  const preview = await openPhoto(store, original)
    .then((photo) =>
      photo.resize(sides[use], sides[use], { fit: "inside", withoutEnlargement: true }).webp().toBuffer(),
    )
    .catch((error: unknown) => {
      if (error instanceof StorageFailure) throw error;
      log.warn({ error, fileId }, "A picture is damaged, and gets no preview.");
    });
  if (!preview) return undefined;

  const bytes = await store.write(Readable.from([preview]));
  const description = {
    name: "preview.webp",
    sniffedType: "image/webp",
    previewOf: fileId,
    createdAt: now(),
  };
  const added = await db
    .insert(files)
    .values({ ...bytes, ...description })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) await store.remove(bytes.storageKey);
  return find();
}

export const makePreview = defineJob({
  name: "makePreview",
  payload: wanted,
  run: async (services, payload) => void (await getPreview(services, payload)),
});
