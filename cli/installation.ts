import { connect } from "~db/client.server";
import { migrate } from "~db/migrate.server";
import { issueFirstRunLink } from "~/features/users/first-run.server";
import { createRuntime, type Runtime } from "~/platform/runtime.server";
import { StartupError, type Settings } from "~/platform/settings.server";
import { exitOnSignals } from "~/platform/shutdown.server";
import { migrationsFolder } from "./package";
import { joinPrivateCluster } from "./postgres/shared-cluster";
import { readSecret } from "./secrets";

/** Settings with nothing left to generate, and a database that is up to date. */
export type Installation = Settings & { databaseUrl: string; secret: string };

export async function openInstallation(settings: Settings): Promise<Installation> {
  // A signal's default would skip the exit handler that stops the private Postgres.
  exitOnSignals();

  const secret = settings.secret ?? readSecret(settings.dataDirectory, "secret");
  const databaseUrl = settings.databaseUrl ?? (await joinPrivateCluster(settings.dataDirectory));
  await requireReachable(databaseUrl);
  await migrate(databaseUrl, migrationsFolder);
  return { ...settings, secret, databaseUrl };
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
  return { DATABASE_URL: databaseUrl, SECRET: secret, DATA_DIR: dataDirectory, HOST: host, PORT: `${port}` };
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
