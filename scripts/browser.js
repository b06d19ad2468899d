import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { root, run } from "./checkout.js";

/** @param {string[]} names */
const findOnPath = (...names) =>
  names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);

const chromiumOnPath = findOnPath("chromium", "chromium-browser");

// A test leaves each page before V8's optimizing compilers have repaid their work.
const args = ["--js-flags=--max-optimized-bytecode-size=0 --no-maglev"];

/** Playwright's launch options for Chromium as people use it. */
export const wholeBrowser = { executablePath: chromiumOnPath, channel: "chromium", args };

/** The same engine at three quarters of the cost, with no notifications and no PDF viewer. */
export const lightBrowser = {
  executablePath: findOnPath("chromium-headless-shell") ?? chromiumOnPath,
  args: [...args, "--disable-gpu", "--disable-software-rasterizer"],
};

/** The Chromium on PATH, else Playwright's download, else Debian's. */
export function installBrowserIfNeeded() {
  if (chromiumOnPath || existsSync(chromium.executablePath())) return;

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
  run("apt-get", ["install", "-y", "-qq", "chromium", "chromium-headless-shell"], { env });
}
