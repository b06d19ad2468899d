import { buffer } from "node:stream/consumers";
import type { Sharp } from "sharp";
import { runInThread } from "../thread.server";
import heicThread from "./heic-thread.cjs?raw";
import { isHeic } from "./kinds";
import type { FileStore } from "./store.server";

interface StoredPhoto {
  storageKey: string;
  sniffedType: string;
}

/** A stored photo, upright. Whatever is written from it has none of the metadata that says where it was taken. */
export async function openPhoto(store: FileStore, file: StoredPhoto): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  const bytes = await buffer(await store.read(file.storageKey));
  const readable = isHeic(file.sniffedType) ? await runInThread<Uint8Array>(heicThread, { bytes }) : bytes;
  return sharp(readable, { failOn: "error" }).autoOrient();
}

/** Only decoding finds a photo that was cut short, and a thumbnail is the quickest way through it. */
export async function isWholePhoto(store: FileStore, file: StoredPhoto): Promise<boolean> {
  const photo = await openPhoto(store, file);
  return photo
    .resize(32, 32, { fit: "fill" })
    .raw()
    .toBuffer()
    .then(Boolean, () => false);
}
