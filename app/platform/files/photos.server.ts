import { once } from "node:events";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import type { Sharp } from "sharp";
import { isHeic } from "./kinds";
import type { FileStore } from "./store.server";

const heicToJpeg = `
  const { parentPort, workerData: { library, buffer } } = require("node:worker_threads");
  require(library)({ buffer, format: "JPEG", quality: 0.92 }).then((jpeg) => parentPort.postMessage(jpeg));`;

/** On a thread of its own, since a phone's photo takes seconds, and the memory then goes with the thread. */
async function decodeHeic(bytes: Buffer): Promise<Uint8Array> {
  const library = createRequire(import.meta.url).resolve("heic-convert");
  const worker = new Worker(heicToJpeg, { eval: true, workerData: { library, buffer: bytes }, stdout: true });
  const [jpeg] = (await once(worker, "message").finally(() => worker.terminate())) as [Uint8Array];
  return jpeg;
}

interface StoredPhoto {
  storageKey: string;
  sniffedType: string;
}

/** A stored photo, upright. Whatever is written from it has none of the metadata that says where it was taken. */
export async function openPhoto(store: FileStore, file: StoredPhoto): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  const bytes = await buffer(await store.read(file.storageKey));
  return sharp(isHeic(file.sniffedType) ? await decodeHeic(bytes) : bytes, { failOn: "error" }).autoOrient();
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
