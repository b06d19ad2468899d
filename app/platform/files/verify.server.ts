import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { eq, gt } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { files } from "~db/schema/files";
import { isMissing, type Storage } from "../storage/storage";
import type { StoredBytes } from "./store.server";

export interface Damage {
  storageKey: string;
  problem: "missing" | "altered";
}

export interface FileReport {
  sound: number;
  damaged: Damage[];
}

/** A file's bytes if there are any, and what is wrong with them if anything is. */
export async function inspectFile(
  storage: Pick<Storage, "read">,
  { storageKey, sha256 }: Omit<StoredBytes, "size">,
): Promise<{ content?: Buffer; problem?: Damage["problem"] }> {
  try {
    const content = await buffer(await storage.read(storageKey));
    const matches = createHash("sha256").update(content).digest("hex") === sha256;
    return matches ? { content } : { content, problem: "altered" };
  } catch (error) {
    if (isMissing(error)) return { problem: "missing" };
    throw error;
  }
}

async function* eachFile(db: Database): AsyncIterable<StoredBytes> {
  let after: string | undefined = "";
  while (after !== undefined) {
    const rows: StoredBytes[] = await db
      .select()
      .from(files)
      .where(gt(files.storageKey, after))
      .orderBy(files.storageKey)
      .limit(1000);
    yield* rows;
    after = rows.at(-1)?.storageKey;
  }
}

/** Reads every file. One that is deleted meanwhile does not count as missing. */
export async function checkFiles(db: Database, storage: Pick<Storage, "read">): Promise<FileReport> {
  const report: FileReport = { sound: 0, damaged: [] };
  for await (const { storageKey, sha256 } of eachFile(db)) {
    const { problem } = await inspectFile(storage, { storageKey, sha256 });
    if (!problem) report.sound++;
    else if (await db.$count(files, eq(files.storageKey, storageKey)))
      report.damaged.push({ storageKey, problem });
  }
  return report;
}

/** A file leaves its old place only once it has been read back whole from the new one. */
export async function moveFiles(db: Database, from: Storage, to: Storage): Promise<FileReport> {
  const report: FileReport = { sound: 0, damaged: [] };
  for await (const file of eachFile(db)) {
    const { storageKey } = file;
    const original = await inspectFile(from, file);
    if (!original.content) continue;

    if (!original.problem) await to.put(storageKey, Readable.from([original.content]));
    const problem = original.problem ?? (await inspectFile(to, file)).problem;
    if (problem) {
      report.damaged.push({ storageKey, problem });
    } else {
      await from.remove(storageKey);
      report.sound++;
    }
  }
  return report;
}
