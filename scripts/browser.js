import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { root, run } from "./checkout.js";

/** @returns {string | undefined} */
export function findChromiumOnPath() {
  const found = ["chromium", "chromium-browser"].map((name) => which.sync(name, { nothrow: true }));
  return found.find((path) => path !== null);
}

/** The Chromium on PATH, else Playwright's download, else Debian's. */
export function installBrowserIfNeeded() {
  if (findChromiumOnPath() || existsSync(chromium.executablePath())) return;

  const download = spawnSync("npm exec --no -- playwright install chromium", {
    cwd: root,
    stdio: "inherit",
    shell: true,
  });
  if (download.status === 0) return;

  if (process.getuid?.() !== 0 || !which.sync("apt-get", { nothrow: true })) {
    console.error("The browser tests need Chromium. Install it so that `chromium` is on PATH.");
    process.exit(1);
  }
  console.log("Playwright could not download its browser, so Debian's chromium is being installed with apt.");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "chromium"], { env });
}
