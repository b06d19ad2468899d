import { Readable } from "node:stream";
import { fileTypeFromStream } from "file-type/node";
import { z } from "zod";
import { inMegabytes, limits } from "../limits";
import { Refusal } from "../refusal";
import { isScan } from "./kinds";
import type { FileStore, StoredBytes } from "./store.server";

/** Bytes that are in the store but belong to no row yet. Being a class, it cannot be forged in JSON. */
export class Upload {
  constructor(
    readonly name: string,
    readonly sniffedType: string,
    readonly bytes: StoredBytes,
  ) {}
}

export const upload = z.instanceof(Upload).meta({ type: "string", format: "binary" });

/** Streams a file into the store. Its type comes from its content, whatever the sender says. */
export async function receiveUpload(
  store: FileStore,
  name: string,
  content: Readable | Uint8Array,
  limit: number = limits.fileBytes,
) {
  const fileName = cleanName(name);
  const chunks = content instanceof Readable ? content.iterator({ destroyOnReturn: false }) : [content];
  const bytes = await store.write(withinLimit(fileName, chunks, limit));
  const stored = await store.read(bytes.storageKey);
  const type = await fileTypeFromStream(stored).finally(() => stored.destroy());
  return new Upload(fileName, type?.mime ?? "application/octet-stream", bytes);
}

export function requireScan({ name, sniffedType, bytes }: Upload, field: string): void {
  if (isScan(sniffedType)) return;
  const reason = { code: bytes.size === 0 ? "input.emptyFile" : "input.notAScan", values: { name } } as const;
  throw new Refusal(bytes.size === 0 ? 422 : 415, reason.code, { ...reason, fields: { [field]: reason } });
}

async function* withinLimit(name: string, chunks: AsyncIterable<Uint8Array> | Uint8Array[], limit: number) {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) {
      throw new Refusal(413, "input.fileTooLarge", {
        values: { name, limit: inMegabytes(limit) },
      });
    }
    yield chunk;
  }
}

/** Drops any folders and control characters. A long name loses its start, which keeps its extension. */
function cleanName(name: string): string {
  const bare = name.replace(/^.*[/\\]/s, "").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
  return bare.normalize().trim().slice(-200).toWellFormed() || "file";
}
