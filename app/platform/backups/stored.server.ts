/** The backups that the worker takes, in a folder or a bucket, named by their time. */
import type { BackupSettings } from "../settings.server";
import { inBucket } from "../storage/bucket.server";
import { inFolder } from "../storage/disk.server";
import type { Storage, StoredItem } from "../storage/storage";

const ownName = /^tramite-\d{8}T\d{6}Z\.tar\.gz(\.age)?$/;

export const backupStorageOf = ({ bucketUrl, directory }: BackupSettings): Storage =>
  bucketUrl ? inBucket(bucketUrl, "backups") : inFolder(directory);

/** Where they go, without the bucket's key. */
export function describeDestination({ bucketUrl, directory }: BackupSettings): string {
  const url = bucketUrl ? new URL(bucketUrl) : null;
  return url ? `${url.origin}${url.pathname.replace(/\/$/, "")}/backups` : directory;
}

export const nameBackup = ({ passphrase }: BackupSettings, at: Date): string =>
  `tramite-${at.toISOString().replace(/[-:]|\.\d+/g, "")}.tar.gz${passphrase ? ".age" : ""}`;

/** Newest first. Whatever else someone keeps there is left out. */
export async function listStoredBackups(storage: Storage): Promise<StoredItem[]> {
  const found: StoredItem[] = [];
  for await (const items of storage.list()) found.push(...items.filter(({ name }) => ownName.test(name)));
  return found.sort((one, other) => (one.name < other.name ? 1 : -1));
}

/** Keeps the newest few, and clears away those that were never finished. Answers the newest whole one that went. */
export async function pruneBackups(
  storage: Storage,
  { keep }: BackupSettings,
  latest: string,
): Promise<string | undefined> {
  const older = (await listStoredBackups(storage)).filter(({ name }) => name < latest);
  const whole = older.filter(({ isWhole }) => isWhole);
  const kept = whole.slice(0, keep - 1);
  for (const item of older) if (!kept.includes(item)) await storage.remove(item.name);
  return whole[kept.length]?.name;
}
