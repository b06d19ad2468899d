import { existsSync } from "node:fs";
import { installIfNeeded, run, runInstalled } from "./checkout.js";

installIfNeeded();

if (!existsSync("/usr/lib/dovecot/imap")) {
  if (process.getuid?.() !== 0 || !existsSync("/usr/bin/apt-get")) {
    console.error("These tests need Dovecot 2.3. On Debian 12: apt-get install dovecot-imapd");
    process.exit(1);
  }
  console.log("These tests need Dovecot, so Debian's dovecot-imapd is being installed with apt.");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "dovecot-imapd"], { env });
}

runInstalled("vitest", "run", "--config", "vitest.services.config.ts", ...process.argv.slice(2));
