import { defineConfig } from "vitest/config";
import base from "./vitest.config";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["test/services/*.test.ts"],
    exclude: [],
    globalSetup: ["test/support/global-setup.ts", "test/services/dovecot.ts", "test/services/seaweed.ts"],
  },
});
