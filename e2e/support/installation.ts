import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import getPort from "get-port";

/** Runs the package's own command, in a process group of its own as a terminal would. */
export function runTramite(commandLine, settings) {
  const env = { PATH: process.env.PATH, TZ: "Asia/Tokyo", LOG_LEVEL: "info", ...settings };
  const child = spawn(process.execPath, ["bin/tramite.js", ...commandLine], { env, detached: true });
  const run = { child, output: "", ended: once(child, "close"), waitFor };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (run.output += chunk));

  async function waitFor(pattern) {
    await expect
      .poll(() => pattern.test(run.output) || child.exitCode !== null, { timeout: 180_000 })
      .toBe(true);
    expect(run.output).toMatch(pattern);
    return run.output.match(pattern)[0];
  }
  return run;
}

export async function freshSettings() {
  const [port, realtimePort] = [await getPort({ host: "127.0.0.1" }), await getPort({ host: "127.0.0.1" })];
  return {
    DATA_DIR: mkdtempSync(join(tmpdir(), "tramite-e2e-")),
    PORT: `${port}`,
    REALTIME_PORT: `${realtimePort}`,
  };
}

/** The body of a fixture: a new installation on its own Postgres, which must log no error while it is used. */
export async function withInstallation(commandLine, readyWhen, use, moreSettings = {}) {
  const settings = { ...(await freshSettings()), ...moreSettings };
  const run = runTramite(commandLine, settings);
  try {
    const ready = await run.waitFor(readyWhen);
    await use({ url: `http://127.0.0.1:${settings.PORT}`, ready, run, settings });
  } finally {
    run.child.kill("SIGTERM");
    await run.ended;
    rmSync(settings.DATA_DIR, { recursive: true, force: true });
  }
  expect(run.output.split("\n").filter((line) => line.includes('"level":"error"'))).toEqual([]);
}
