import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { takeBackup } from "~/platform/backups/take.server";
import { StartupError, type Settings } from "~/platform/settings.server";
import { inFolder } from "~/platform/storage/disk.server";
import { reportDamage } from "./files";
import { findInstallation, requireExisting } from "./installation";

/** It does not migrate first, so that it can be the step before an upgrade. */
export async function backUp(settings: Settings, file: string): Promise<void> {
  const path = resolve(file);
  if (existsSync(path)) throw new StartupError(`${path} already exists. Name a new file.`);

  requireExisting(settings);
  const installation = await findInstallation(settings);
  const { size, files } = await takeBackup(installation, inFolder(dirname(path)), basename(path));
  const protection = settings.backups.passphrase
    ? "It is encrypted with BACKUP_PASSPHRASE."
    : "It is not encrypted: set BACKUP_PASSPHRASE for that.";
  console.log(`Wrote ${path}: ${(size / 1e6).toFixed(1)} MB, with ${files.sound} files. ${protection}`);
  reportDamage(files.damaged);
}
