/** Creating a database takes seconds and loading the demo far longer, so each is done once and then copied. */
import { execFile } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { lock } from "proper-lockfile";
import { freePorts, runTramite } from "./command";
import { withDatabase } from "./database";

const originals = "node_modules/.cache/tramite-e2e";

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
    if (!existsSync(original)) await makeOriginal(kind, original);
  } finally {
    await release();
  }
  // Node's own copy would not keep the owner, and under root Postgres runs as another user.
  await promisify(execFile)("cp", ["-Rp", `${original}/.`, destination]);
}

async function makeOriginal(kind, original) {
  const settings = { ...(await freePorts()), DATA_DIR: `${original}-draft` };
  rmSync(settings.DATA_DIR, { recursive: true, force: true });
  await (kind === "demo" ? loadDemo(settings) : runUntil(["migrate"], settings, /up to date/));
  appendFileSync(join(settings.DATA_DIR, "postgres/data/postgresql.auto.conf"), "fsync = off\n");
  renameSync(settings.DATA_DIR, original);
}

/** Its first jobs run here, once, in a worker that has no WhatsApp: a copy may be given another account. */
async function loadDemo(settings) {
  await runUntil(["start", "--demo"], { ...settings, RUN_WORKER: "false" }, /lead@demo\.test/);
  await runUntil(["worker"], settings, /The worker is running/, () =>
    withDatabase(settings, (sql) =>
      expect
        .poll(() => sql`select from graphile_worker.jobs where attempts = 0 and run_at <= now()`, {
          timeout: 60_000,
        })
        .toHaveLength(0),
    ),
  );
}

async function runUntil(commandLine, settings, readyWhen, waitLonger = async () => {}) {
  const run = runTramite(commandLine, settings);
  try {
    await run.waitFor(readyWhen);
    await waitLonger();
  } finally {
    await run.stop();
  }
  run.expectNoErrors();
}
