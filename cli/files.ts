import { filesInBucket, filesOnDisk } from "~/platform/files/places.server";
import { checkFiles, moveFiles, type Damage } from "~/platform/files/verify.server";
import { StartupError, type Settings } from "~/platform/settings.server";
import { openInstallation, requireExisting, withRuntime } from "./installation";

/** Names each one, and makes the command fail. */
export function reportDamage(damaged: Damage[]): void {
  if (damaged.length === 0) return;
  for (const { storageKey, problem } of damaged) console.error(`${problem}: ${storageKey}`);
  throw new StartupError(
    `Files missing or altered: ${damaged.length}. An older backup may have them, under files/.`,
  );
}

export async function checkStoredFiles(settings: Settings): Promise<void> {
  requireExisting(settings);
  const installation = await openInstallation(settings);
  const { sound, damaged } = await withRuntime(installation, ({ db, files }) => checkFiles(db, files));
  console.log(`Files present and matching their hash: ${sound}.`);
  reportDamage(damaged);
}

export async function moveFilesToBucket(settings: Settings): Promise<void> {
  if (!settings.s3Url) throw new StartupError("S3_URL must be set, to say where the files go.");
  const [disk, bucket] = [filesOnDisk(settings), filesInBucket(settings.s3Url)];
  requireExisting(settings);
  const installation = await openInstallation(settings);
  const { sound, damaged } = await withRuntime(installation, ({ db }) => moveFiles(db, disk, bucket));
  console.log(`Files moved to the bucket: ${sound}.`);
  reportDamage(damaged);
}
