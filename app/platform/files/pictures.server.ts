import { buffer } from "node:stream/consumers";
import { invalidField } from "../refusal";
import { isPicture } from "./kinds";
import type { FileStore } from "./store.server";
import { receiveUpload, type Upload } from "./upload.server";

interface Shape {
  /** The form field that a refusal is about. */
  field: string;
  side: number;
  /** `cover` crops to a square, and `inside` keeps the whole picture. */
  fit: "cover" | "inside";
}

/** Swaps an upload for a small, upright WebP of it, without the metadata that says where it was taken. */
export async function reencodePicture(store: FileStore, original: Upload, { field, side, fit }: Shape) {
  const notAPicture = invalidField(field, "input.notAPicture", { name: original.name });
  if (!isPicture(original.sniffedType)) throw notAPicture;

  const { default: sharp } = await import("sharp");
  const picture = await sharp(await buffer(await store.read(original.bytes.storageKey)))
    .autoOrient()
    .resize(side, side, { fit })
    .webp({ quality: 90 })
    .toBuffer()
    .catch(() => Promise.reject(notAPicture));
  await store.remove(original.bytes.storageKey);
  return receiveUpload(store, `${field}.webp`, picture);
}
