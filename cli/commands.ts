import { pathToFileURL } from "node:url";
import { getFirm } from "~/platform/firm.server";
import { log } from "~/platform/log.server";
import type { Settings } from "~/platform/settings.server";
import { environmentOf, openInstallation, printFirstRunLink, withRuntime } from "./installation";
import { scriptOf, type ProcessName } from "./package";
import { requireFreePort } from "./ports";

/** Becomes one process, for operators who supervise each themselves. */
export async function runAlone(name: ProcessName, settings: Settings): Promise<void> {
  if (name === "web") await requireFreePort(settings.host, settings.port, "PORT");
  if (name === "realtime") await requireFreePort(settings.host, settings.realtimePort, "REALTIME_PORT");

  const installation = await openInstallation(settings);
  if (name === "web") await printFirstRunLink(installation);
  if (name === "web" && (await withRuntime(installation, ({ db }) => getFirm(db))).isDemo)
    log.warn("This database holds the demo, whose password is published. Keep it off the open internet.");
  Object.assign(process.env, environmentOf(installation), { NODE_ENV: "production" });
  await import(/* @vite-ignore */ pathToFileURL(scriptOf(name)).href);
}

export async function migrateOnly(settings: Settings): Promise<void> {
  await openInstallation(settings);
  console.log("The database is up to date.");
}
