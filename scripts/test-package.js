/** Installs the package outside the checkout, from a tarball and from a git URL, and starts its demo there. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import getPort from "get-port";
import { root, run } from "./checkout.js";

const scratch = mkdtempSync(join(tmpdir(), "tramite-package-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @type {Record<string, () => string>} */
const sources = {
  tarball() {
    run("npm", ["pack", "--loglevel=error", "--pack-destination", scratch]);
    return join(scratch, readdirSync(scratch).find((name) => name.endsWith(".tgz")) ?? "");
  },
  // This installs what is committed, not the working tree.
  git: () => `git+${pathToFileURL(root).href}`,
};

/** @param {string} folder */
async function checkDemo(folder) {
  const [port, realtimePort] = [await getPort(), await getPort()];
  const env = { ...process.env, PORT: `${port}`, REALTIME_PORT: `${realtimePort}`, LOG_LEVEL: "warn" };
  const command = join(folder, "node_modules", ".bin", "tramite");
  const child = spawn(command, ["start", "--demo"], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");

  try {
    for await (const line of createInterface(child.stdout)) if (line.includes("is running at")) break;
    const origin = `http://127.0.0.1:${port}`;
    const [script = ""] =
      /\/assets\/entry\.client[^"]+/.exec(await (await fetch(`${origin}/sign-in`)).text()) ?? [];
    assert.match((await fetch(origin + script)).headers.get("Content-Type") ?? "", /javascript/);

    const body = new URLSearchParams({ email: "north@demo.test", password: "tramite-demo-password" });
    assert.equal((await fetch(`${origin}/api/auth/sign-in`, { method: "POST", body })).status, 200);
  } finally {
    child.kill("SIGTERM");
    await exited;
  }
}

const asked = process.argv.slice(2);
for (const [name, makeSource] of Object.entries(sources)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run("npm", ["install", "--no-audit", "--no-fund", "--loglevel=error", makeSource()], { cwd: folder });
  // The builds carry their own patched router. They must not lean on the copy that npm installs beside them.
  for (const unpatched of ["@remix-run", "react-router", "react-router-dom"]) {
    rmSync(join(folder, "node_modules", unpatched), { recursive: true });
  }
  await checkDemo(folder);
  console.log(`Installed from ${name}, the demo starts, serves its pages and signs in.`);
}
