import { buildIfNeeded, installIfNeeded, run, runInstalled } from "./checkout.js";
import { requireFromDebian, requireSeaweed } from "./programs.js";

installIfNeeded();
buildIfNeeded();
requireFromDebian({ "/usr/lib/dovecot/imap": "dovecot-imapd", caddy: "caddy" });
requireSeaweed();

const filters = process.argv.slice(2);
runInstalled("vitest", "run", "--config", "vitest.services.config.ts", ...filters);

// With it set, `npm test` has already been through the proxy.
if (filters.length === 0 && !process.env.THROUGH_CADDY) {
  const { installBrowserIfNeeded } = await import("./browser.js");
  installBrowserIfNeeded();
  const env = { ...process.env, THROUGH_CADDY: "true" };
  run(
    "npm",
    ["exec", "--no", "--", "playwright", "test", "e2e/main-job.spec.ts", "--grep", "through Caddy"],
    { env },
  );
}
