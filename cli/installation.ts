import { existsSync } from "node:fs";
import { join } from "node:path";
import { connect } from "~db/client.server";
import { migrate, NewerDatabase } from "~db/migrate.server";
import { issueFirstRunLink } from "~/features/users/first-run.server";
import { createRuntime, type Runtime } from "~/platform/runtime.server";
import { StartupError, type Settings } from "~/platform/settings.server";
import { exitOnSignals } from "~/platform/shutdown.server";
import { migrationsFolder } from "./package";
import { joinPrivateCluster } from "./postgres/shared-cluster";
import { readSecret } from "./secrets";

/** Settings with nothing left to generate. */
type Installation = Settings & { databaseUrl: string; secret: string };

/** Finds the secret and the database, and leaves the database as it is. */
export async function findInstallation(settings: Settings): Promise<Installation> {
  // A signal's default would skip the exit handler that stops the private Postgres.
  exitOnSignals();

  const secret = settings.secret ?? readSecret(settings.dataDirectory, "secret");
  const databaseUrl = settings.databaseUrl ?? (await joinPrivateCluster(settings.dataDirectory));
  await requireReachable(databaseUrl);
  return { ...settings, secret, databaseUrl };
}

/**
 * For a command that only makes sense on what is already there. Given the wrong folder, it would otherwise generate
 * a secret and save that in a backup, or make an empty installation and find nothing wrong with it.
 */
export function requireExisting({ dataDirectory, databaseUrl, secret }: Settings): void {
  const has = (name: string): boolean => existsSync(join(dataDirectory, name));
  if (!databaseUrl && !has("postgres"))
    throw new StartupError(
      `There is no installation in ${dataDirectory}. Set DATA_DIR or DATABASE_URL as Trámite has them, or add --demo.`,
    );
  if (!secret && !has("secret"))
    throw new StartupError(
      `There is no secret in ${dataDirectory}. Set DATA_DIR or SECRET as Trámite has them.`,
    );
}

export async function openInstallation(settings: Settings): Promise<Installation> {
  const installation = await findInstallation(settings);
  await migrate(installation.databaseUrl, migrationsFolder).catch((error: unknown) => {
    if (!(error instanceof NewerDatabase)) throw error;
    throw new StartupError(
      "The database is newer than this Trámite. Run the newer version, or restore a backup from before the upgrade.",
    );
  });
  return installation;
}

async function requireReachable(databaseUrl: string): Promise<void> {
  const client = connect(databaseUrl, 1).$client;
  try {
    await client`select 1`;
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(`DATABASE_URL does not lead to a usable Postgres: ${message || code}.`);
  } finally {
    await client.end({ timeout: 0 });
  }
}

/** What a process needs in its environment to find the same installation. */
export function environmentOf(installation: Installation): Record<string, string> {
  const { databaseUrl, secret, dataDirectory, host, port } = installation;
  const folders = { DATA_DIR: dataDirectory, BACKUP_DIR: installation.backups.directory };
  return { DATABASE_URL: databaseUrl, SECRET: secret, HOST: host, PORT: `${port}`, ...folders };
}

export async function withRuntime<Result>(
  installation: Installation,
  work: (runtime: Runtime) => Promise<Result>,
) {
  const runtime = createRuntime(installation);
  try {
    return await work(runtime);
  } finally {
    await runtime.db.$client.end();
  }
}

export async function printFirstRunLink(installation: Installation): Promise<void> {
  const link = await withRuntime(installation, issueFirstRunLink);
  if (link) console.log(`Create the first administrator with this link, which works once:\n  ${link}\n`);
}
