import { installIfNeeded, runInstalled } from "./checkout.js";

installIfNeeded();
runInstalled("vite-node", "--config", "vitest.config.ts", "test/upgrades/record.ts");
