/** What the npm scripts do to a checkout before they run. It uses Node alone, as nothing is installed yet. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const buildStamp = "build/.stamp";
const sources = ["app", "cli", "db", "public", "realtime", "package-lock.json"];

/**
 * Runs a command in the checkout, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} commandArguments
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, commandArguments, options = {}) {
  const shell = process.platform === "win32" && command !== process.execPath;
  const { status, error } = spawnSync(command, commandArguments, {
    cwd: root,
    stdio: "inherit",
    shell,
    ...options,
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a program from the checkout's own packages.
 * @param {string[]} commandLine
 */
export const runInstalled = (...commandLine) => run("npm", ["exec", "--no", "--", ...commandLine]);

/**
 * When the newest file at or under a path was written, or 0.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(
    stats.mtimeMs,
    ...readdirSync(join(root, path)).map((name) => lastChange(join(path, name))),
  );
}

export function installIfNeeded() {
  // npm writes its hidden lock file a moment before or after the real one.
  const isCurrent = lastChange("node_modules/.package-lock.json") > lastChange("package-lock.json") - 5000;
  if (isCurrent && existsSync(join(root, "node_modules/vite"))) return;
  console.log("Installing packages…");
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]);
}

export function buildProcesses() {
  runInstalled("vite", "build", "--config", "vite.processes.config.ts", "--logLevel", "warn");
}

export function build() {
  console.log("Building…");
  runInstalled("remix", "vite:build", "--logLevel", "warn");
  buildProcesses();
  writeFileSync(join(root, buildStamp), "");
}

export function buildIfNeeded() {
  const configs = readdirSync(root).filter((name) => /^(vite|remix)\..*ts$/.test(name));
  if (lastChange(buildStamp) < Math.max(...[...sources, ...configs].map(lastChange))) build();
}

/** npm starts a script through a shell, which may die of a signal without passing it on. */
export function endWithParent() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, "SIGTERM"), 500).unref();
}

/**
 * Becomes one of the built programs.
 * @param {string} name
 */
export const runBuilt = (name) => import(new URL(`../build/processes/${name}.js`, import.meta.url).href);
