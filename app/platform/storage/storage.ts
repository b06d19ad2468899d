import type { Readable } from "node:stream";

/** It includes both of its ends. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface StoredItem {
  name: string;
  writtenAt: Date;
  /** False while it is being written, and after its writer was killed. It can then only be removed. */
  isWhole: boolean;
}

/** Somewhere that keeps bytes under names: a folder or a bucket. */
export interface Storage {
  /** Resolves once the bytes would survive a power cut. Until then the name reads as it did before. */
  put(name: string, content: AsyncIterable<Uint8Array>): Promise<void>;
  read(name: string, range?: ByteRange): Promise<Readable>;
  remove(name: string): Promise<void>;
  /** Everything in it, in batches. */
  list(): AsyncIterable<StoredItem[]>;
}

type Kind = "missing" | "full" | "unavailable";

const kinds: Partial<Record<string, Kind>> = {
  ENOENT: "missing",
  NoSuchKey: "missing",
  ENOSPC: "full",
  EDQUOT: "full",
  QuotaExceeded: "full",
  InsufficientStorage: "full",
  XMinioStorageFull: "full",
};

/** The fault of the disk or of the bucket, and not of whoever sent the bytes. */
export class StorageFailure extends Error {
  readonly kind: Kind;

  constructor(cause: unknown) {
    const { name, code = name, message } = cause as NodeJS.ErrnoException;
    super(message.includes(code) || code === "Error" ? message : `${code}: ${message}`, { cause });
    this.kind = kinds[code] ?? "unavailable";
  }
}

export const isMissing = (error: unknown): boolean =>
  error instanceof StorageFailure && error.kind === "missing";

const fail = (error: unknown): Promise<never> => Promise.reject(new StorageFailure(error));

/** Turns each error into a `StorageFailure`, but for one that the content itself threw. */
export const withOwnFailures = (storage: Storage): Storage => ({
  async put(name, content) {
    let thrown: Error | undefined;
    async function* watched(): AsyncIterable<Uint8Array> {
      // Not `for await`: a writer that fails throws its own error in at the `yield`.
      const chunks = content[Symbol.asyncIterator]();
      const pull = () => chunks.next().catch((error: Error) => Promise.reject((thrown = error)));
      try {
        for (let next = await pull(); !next.done; next = await pull()) yield next.value;
      } finally {
        await chunks.return?.();
      }
    }
    await storage
      .put(name, watched())
      .catch((error: unknown) => (thrown ? Promise.reject(thrown) : fail(error)));
  },
  read: (name, range) => storage.read(name, range).catch(fail),
  remove: (name) => storage.remove(name).catch(fail),
  async *list() {
    try {
      yield* storage.list();
    } catch (error) {
      throw new StorageFailure(error);
    }
  },
});
