/** Creating a database takes seconds and loading the demo far longer, so each is done once and then copied. */
import { execFile } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { lock } from "proper-lockfile";
import { freePorts, runTramite } from "./command";

const originals = "node_modules/.cache/tramite-e2e";

const recipes = {
  empty: { commandLine: ["migrate"], doneWhen: /up to date/ },
  demo: { commandLine: ["start", "--demo"], doneWhen: /lead@demo\.test/ },
};

/** The originals serve later runs too, until the next build or until the demo's "today" may have moved on. */
export function discardStaleOriginals() {
  const madeAt = statSync(originals, { throwIfNoEntry: false })?.birthtimeMs ?? 0;
  const startOfHour = new Date().setUTCMinutes(0, 0, 0);
  if (madeAt < Math.max(statSync("build/processes/cli.js").mtimeMs, startOfHour))
    rmSync(originals, { recursive: true, force: true });
}

export async function copyDataFolder(kind, destination) {
  const original = join(originals, kind);
  mkdirSync(originals, { recursive: true });
  const release = await lock(original, {
    realpath: false,
    stale: 60_000,
    retries: { retries: 1200, factor: 1, minTimeout: 200 },
  });
  try {
    if (!existsSync(original)) await makeOriginal(recipes[kind], original);
  } finally {
    await release();
  }
  // Node's own copy would not keep the owner, and under root Postgres runs as another user.
  await promisify(execFile)("cp", ["-Rp", `${original}/.`, destination]);
}

async function makeOriginal({ commandLine, doneWhen }, original) {
  const draft = `${original}-draft`;
  rmSync(draft, { recursive: true, force: true });
  // Jobs are left for each copy to run under its own settings.
  const run = runTramite(commandLine, { ...(await freePorts()), DATA_DIR: draft, RUN_WORKER: "false" });
  try {
    await run.waitFor(doneWhen);
  } finally {
    await run.stop();
  }
  run.expectNoErrors();
  appendFileSync(join(draft, "postgres/data/postgresql.auto.conf"), "fsync = off\n");
  renameSync(draft, original);
}
