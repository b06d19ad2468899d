import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Readable } from "node:stream";
import { connect, only } from "~db/client.server";
import { unpackArchive } from "~/platform/backups/archive.server";
import type { Manifest } from "~/platform/backups/manifest";
import { loadBackup, verifyBackup } from "~/platform/backups/restore.server";
import { backupStorageOf, describeDestination, listStoredBackups } from "~/platform/backups/stored.server";
import { StartupError, type Settings } from "~/platform/settings.server";
import { inFolder } from "~/platform/storage/disk.server";
import { checkStoredFiles } from "./files";
import { findInstallation } from "./installation";
import { migrationsFolder } from "./package";
import { replaceSecret } from "./secrets";

export interface RestoreOptions {
  stored?: boolean;
  verify?: boolean;
  overwrite?: boolean;
}

export async function restore(settings: Settings, file: string, options: RestoreOptions): Promise<void> {
  const open = options.stored ? await findStored(settings, file) : findOnDisk(file);
  const readEntries = async () => unpackArchive(await open(), settings.backups.passphrase);

  const { manifest, secret, fileCount } = await verifyBackup(await readEntries(), migrationsFolder);
  console.log(`The backup is whole. It was taken at ${manifest.takenAt}, and holds ${fileCount} files.`);
  if (options.verify) return;

  const installation = await findInstallation(settings);
  await requireReplaceable(installation.databaseUrl, manifest, options);
  await loadBackup(installation, manifest, await readEntries(), migrationsFolder);
  replaceSecret(settings.dataDirectory, "secret", secret);
  console.log(`Restored. Start it with \`tramite start${manifest.isDemo ? " --demo" : ""}\`.`);
  if (settings.secret && settings.secret !== secret) {
    console.log(
      `SECRET is not the backup's. Unset it, or set it to the one in ${settings.dataDirectory}/secret.`,
    );
  }
  await checkStoredFiles(installation);
}

function findOnDisk(file: string): () => Promise<Readable> {
  const path = resolve(file);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new StartupError(`There is no file at ${path}.`);
  return () => inFolder(dirname(path)).read(basename(path));
}

async function findStored({ backups }: Settings, wanted: string): Promise<() => Promise<Readable>> {
  const storage = backupStorageOf(backups);
  const names = (await listStoredBackups(storage)).filter(({ isWhole }) => isWhole).map(({ name }) => name);
  const name = wanted === "latest" ? names[0] : names.find((each) => each === wanted);
  if (name) return () => storage.read(name);

  const choices = names.map((each) => `\n  ${each}`).join("");
  throw new StartupError(
    `${describeDestination(backups)} has ${choices ? `only these:${choices}` : "no backup."}`,
  );
}

async function requireReplaceable(databaseUrl: string, { isDemo }: Manifest, { overwrite }: RestoreOptions) {
  const sql = connect(databaseUrl, 1).$client;
  try {
    const tables = await sql<
      { name: string }[]
    >`select tablename as name from pg_tables where schemaname = 'public'`;
    if (tables.length === 0) return;
    if (!tables.some(({ name }) => name === "pending_events"))
      throw new StartupError("The database holds another program's tables. Restore into an empty one.");

    const state = only(
      await sql<{ isDemo: boolean; isUsed: boolean; isRunning: boolean }[]>`
        select is_demo as "isDemo", exists (select from users) or exists (select from contacts) as "isUsed",
          exists (
            select from pg_stat_activity
            where datname = current_database() and application_name = 'tramite'
              and backend_start < now() - make_interval(secs => ${process.uptime()})
          ) as "isRunning"
        from firm`,
    );
    if (state.isUsed && isDemo && !state.isDemo)
      throw new StartupError("The backup is of the demo, and this database belongs to a real firm.");
    if (state.isUsed && !overwrite)
      throw new StartupError(
        "The database already holds a firm's data. Add --overwrite to replace all of it.",
      );
    if (state.isRunning) throw new StartupError("Trámite is running on this database. Stop it first.");
  } finally {
    await sql.end();
  }
}
