import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { firstRunLink, test } from "./support/fixtures";
import { freshSettings, runTramite, withInstallation } from "./support/installation";

async function refusalOf(commandLine, settings) {
  const run = runTramite(commandLine, settings);
  const [code] = await run.ended;
  expect(code).toBe(1);
  return run.output;
}

const isPostgresUp = ({ DATA_DIR }) => existsSync(join(DATA_DIR, "postgres/data/postmaster.pid"));

test("a taken port or a bad setting gets one clear line", async () => {
  const settings = await freshSettings();
  const squatter = createServer();
  await once(squatter.listen(settings.PORT, "127.0.0.1"), "listening");
  expect(await refusalOf(["start"], settings)).toBe(
    `tramite: Port ${settings.PORT} is already in use. Set PORT to a free one.\n`,
  );
  await once(squatter.close(), "close");

  expect(await refusalOf(["start"], { ...settings, PORT: "eighty" })).toBe(
    "tramite: PORT must be a port from 1 to 65535.\n",
  );
  const nowhere = `postgres://127.0.0.1:${settings.PORT}/none`;
  expect(await refusalOf(["migrate"], { ...settings, DATABASE_URL: nowhere })).toMatch(
    /^tramite: DATABASE_URL .*\n$/,
  );
  rmSync(settings.DATA_DIR, { recursive: true });
});

test("Ctrl-C leaves no process behind", async () => {
  await withInstallation(["start"], firstRunLink, async ({ run, settings }) => {
    expect(isPostgresUp(settings)).toBe(true);
    process.kill(-run.child.pid, "SIGINT");

    expect(await run.ended).toEqual([0, null]);
    const pids = new Set(run.output.match(/(?<="pid":)\d+/g));
    expect(pids.size).toBe(2);
    for (const pid of pids) expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH");
    expect(isPostgresUp(settings)).toBe(false);
  });
});

test("processes started one by one share the private Postgres, and the last one stops it", async ({
  request,
}) => {
  await withInstallation(["realtime"], /Realtime is listening/, async ({ url, run: realtime, settings }) => {
    const [web, worker] = [
      runTramite(["web"], { ...settings, RUN_WORKER: "false" }),
      runTramite(["worker"], settings),
    ];
    try {
      await Promise.all([web.waitFor(/remix-serve/), worker.waitFor(/The worker is running/)]);
      realtime.child.kill("SIGKILL");
      await realtime.ended;
      expect((await request.get(`${url}/readyz`)).status()).toBe(200);
      expect((await request.get(await web.waitFor(firstRunLink))).status()).toBe(200);
    } finally {
      for (const { child, ended } of [web, worker]) await (child.kill("SIGTERM"), ended);
    }
    expect(isPostgresUp(settings)).toBe(false);
  });
});

test("the demo's accounts are never served without --demo", async ({ demo }) => {
  const { DATA_DIR, ...ports } = await freshSettings();
  rmSync(DATA_DIR, { recursive: true });
  expect(await refusalOf(["start"], { ...ports, DATA_DIR: demo.settings.DATA_DIR })).toMatch(
    /^tramite: This database holds the demo/,
  );
});
