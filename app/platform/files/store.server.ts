import { createHash, randomUUID } from "node:crypto";
import type { Storage } from "../storage/storage";

export interface StoredBytes {
  storageKey: string;
  sha256: string;
  size: number;
}

export interface FileStore extends Omit<Storage, "put"> {
  /** Keeps the bytes under a new key. */
  write(content: AsyncIterable<Uint8Array>): Promise<StoredBytes>;
}

export const createFileStore = (storage: Storage): FileStore => ({
  ...storage,

  async write(content) {
    const storageKey = randomUUID();
    const hash = createHash("sha256");
    let size = 0;
    async function* measured(): AsyncIterable<Uint8Array> {
      for await (const chunk of content) {
        hash.update(chunk);
        size += chunk.length;
        yield chunk;
      }
    }

    await storage.put(storageKey, measured());
    return { storageKey, sha256: hash.digest("hex"), size };
  },
});
