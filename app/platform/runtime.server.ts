import { connect, type Database, type Pool } from "~db/client.server";
import { fileStorageOf } from "./files/places.server";
import { createFileStore, type FileStore } from "./files/store.server";
import { createRateLimits, type RateLimits } from "./rate-limits.server";
import { readSettings, StartupError, type Settings } from "./settings.server";
import { createSigner, type Signer } from "./signer.server";

/** What an operation or a job may use. Tests replace the clock. */
export interface Services {
  db: Database;
  files: FileStore;
  signer: Signer;
  rateLimits: RateLimits;
  settings: Settings;
  now: () => Date;
}

/** The services of a process, with the pool that it must close. */
export interface Runtime extends Services {
  db: Pool;
}

export function createRuntime(settings: Settings = readSettings()): Runtime {
  if (!settings.databaseUrl || !settings.secret) {
    throw new StartupError(
      "DATABASE_URL and SECRET must be set when a process is started without `tramite`.",
    );
  }
  const db = connect(settings.databaseUrl, 10, { querySeconds: 120 });
  return {
    db,
    files: createFileStore(fileStorageOf(settings)),
    signer: createSigner(settings.secret),
    rateLimits: createRateLimits(db),
    settings,
    now: () => new Date(),
  };
}

declare global {
  var tramiteRuntime: Runtime | undefined;
}

/** The web process's one runtime. It is global so that hot reloading does not open a pool at each save. */
export const getRuntime = (): Runtime => (globalThis.tramiteRuntime ??= createRuntime());
