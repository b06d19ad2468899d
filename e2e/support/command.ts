import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import getPort from "get-port";

/** Runs the package's own command, in a process group of its own as a terminal would. */
export function runTramite(commandLine, settings) {
  const env = { PATH: process.env.PATH, TZ: "Asia/Tokyo", LOG_LEVEL: "info", ...settings };
  const child = spawn(process.execPath, ["bin/tramite.js", ...commandLine], { env, detached: true });
  const run = { child, output: "", ended: once(child, "close"), waitFor, stop, expectNoErrors };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (run.output += chunk));

  async function waitFor(pattern) {
    await expect
      .poll(() => pattern.test(run.output) || child.exitCode !== null, { timeout: 230_000, intervals: [100] })
      .toBe(true);
    expect(run.output).toMatch(pattern);
    return run.output.match(pattern)[0];
  }

  async function stop() {
    child.kill("SIGTERM");
    await run.ended;
  }

  function expectNoErrors() {
    expect(run.output.split("\n").filter((line) => line.includes('"level":"error"'))).toEqual([]);
  }

  return run;
}

export async function freePorts() {
  const [port, realtimePort] = [await getPort({ host: "127.0.0.1" }), await getPort({ host: "127.0.0.1" })];
  return { PORT: `${port}`, REALTIME_PORT: `${realtimePort}` };
}
