import { createHash, randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, open, readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

export interface StoredBytes {
  storageKey: string;
  sha256: string;
  size: number;
}

export interface FileStore {
  /** Resolves once the bytes would survive a power cut. */
  write(content: AsyncIterable<Uint8Array>): Promise<StoredBytes>;
  /** A range includes both of its ends. */
  read(storageKey: string, range?: { start: number; end: number }): Promise<Readable>;
  remove(storageKey: string): Promise<void>;
  /** The keys written between two instants, in batches. */
  listWritten(from: Date, until: Date): AsyncIterable<string[]>;
}

export function createDiskStore(root: string): FileStore {
  const pathOf = (storageKey: string): string => join(root, storageKey.slice(0, 2), storageKey);
  const remove = (storageKey: string): Promise<void> => rm(pathOf(storageKey), { force: true });

  return {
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

      try {
        await mkdir(dirname(pathOf(storageKey)), { recursive: true, mode: 0o700 });
        await pipeline(measured, createWriteStream(pathOf(storageKey), { mode: 0o600, flush: true }));
      } catch (error) {
        await remove(storageKey);
        throw error;
      }
      return { storageKey, sha256: hash.digest("hex"), size };
    },

    read: async (storageKey, range) => (await open(pathOf(storageKey))).createReadStream(range),

    remove,

    async *listWritten(from, until) {
      await mkdir(root, { recursive: true, mode: 0o700 });
      for (const folder of await readdir(root)) {
        const keys = await readdir(join(root, folder));
        const times = await Promise.all(
          keys.map((key) =>
            stat(pathOf(key)).then(
              ({ mtime }) => mtime,
              () => until,
            ),
          ),
        );
        const isInRange = (time = until): boolean => time >= from && time < until;
        yield keys.filter((_key, index) => isInRange(times[index]));
      }
    },
  };
}
