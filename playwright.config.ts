import { defineConfig } from "@playwright/test";
import { lightBrowser } from "./scripts/browser.js";

export default defineConfig({
  testDir: "e2e",
  testIgnore: "sweep/**",
  globalSetup: "./e2e/support/global-setup.ts",
  // Each worker has a demo of its own.
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    locale: "es-CO",
    timezoneId: "America/Los_Angeles",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: lightBrowser,
  },
});
