import { buildIfNeeded, installIfNeeded, runInstalled } from "./checkout.js";
import { requireArtemis, requireSeaweed } from "./programs.js";

installIfNeeded();
buildIfNeeded();
requireArtemis();
requireSeaweed();

runInstalled(
  "vite-node",
  "--config",
  "vitest.config.ts",
  "test/cluster/main.ts",
  "--",
  ...process.argv.slice(2),
);
