import { defineConfig } from "vitest/config";
import { alias } from "./vite.shared";

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["{app,cli,db,realtime,test}/**/*.test.ts"],
    exclude: ["test/services/**"],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/setup.ts",
    // Files share a worker's modules and database. Each test starts from empty tables.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    // Far from both UTC and the firm's zone, so that a day that passes through a time zone shows.
    env: { TZ: "Pacific/Kiritimati", LOG_LEVEL: "silent" },
  },
});
