import { setTimeout as sleep } from "node:timers/promises";
import { demoAccounts, demoPassword } from "~db/seeds/accounts";
import { hasAdministrator } from "~/features/users/first-run.server";
import { getFirm } from "~/platform/firm.server";
import type { Runtime } from "~/platform/runtime.server";
import { reachableHost, StartupError, type Settings } from "~/platform/settings.server";
import { onShutdown } from "~/platform/shutdown.server";
import { environmentOf, openInstallation, printFirstRunLink, withRuntime } from "./installation";
import { scriptOf } from "./package";
import { requireFreePort } from "./ports";
import { supervise, type Supervised } from "./supervise";

interface Options {
  demo: boolean;
  /** Node's arguments for the web process. */
  web?: string[];
  mode?: "production" | "development";
}

export async function start(settings: Settings, options: Options): Promise<void> {
  const { demo, web = [scriptOf("web")], mode = "production" } = options;
  const { host, port, realtimePort } = settings;
  await requireFreePort(host, port, "PORT");
  await requireFreePort(host, realtimePort, "REALTIME_PORT");

  const installation = await openInstallation(settings);
  const children: Supervised[] = [];
  onShutdown(async () => void (await Promise.all(children.map((child) => child.stop()))));
  await withRuntime(installation, (runtime) => prepareFirm(runtime, demo));

  const environment = {
    // Otherwise glibc keeps for good much of what loading the code and hashing a password took.
    MALLOC_ARENA_MAX: "2",
    MALLOC_MMAP_THRESHOLD_: "131072",
    ...process.env,
    ...environmentOf(installation),
    NODE_ENV: mode,
    WHATSAPP_SIMULATOR: `${demo}`,
  };
  const launch = (name: string, nodeArguments: string[], ownPort: number): Promise<void> => {
    const child = supervise(name, nodeArguments, environment);
    children.push(child);
    return waitUntilReady(child, `http://${reachableHost(host)}:${ownPort}`);
  };
  await Promise.all([launch("web", web, port), launch("realtime", [scriptOf("realtime")], realtimePort)]);

  console.log(`\nTrámite is running at ${settings.appUrl}\n`);
  if (demo) printDemoAccounts();
  else await printFirstRunLink(installation);
}

/** The demo's accounts have a published password, so a demo and a real firm never share a database. */
async function prepareFirm(runtime: Runtime, demo: boolean): Promise<void> {
  const { isDemo } = await getFirm(runtime.db);
  if (isDemo && !demo)
    throw new StartupError("This database holds the demo. Add --demo, or set another DATA_DIR.");
  if (isDemo || !demo) return;
  if (await hasAdministrator(runtime.db)) {
    throw new StartupError("This database belongs to a real firm. Give the demo a DATA_DIR of its own.");
  }

  console.log("Loading the demo firm…");
  const { loadDemo } = await import("~db/seeds/demo");
  await loadDemo(runtime);
}

async function waitUntilReady(child: Supervised, origin: string): Promise<void> {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline && !child.hasDied; await sleep(100)) {
    const response = await fetch(`${origin}/readyz`).catch(() => null);
    if (response?.ok) return;
  }
  throw new StartupError(`Nothing became ready at ${origin}. The lines above say why.`);
}

function printDemoAccounts(): void {
  console.log(`Every account has the password ${demoPassword}`);
  for (const { email, role } of Object.values(demoAccounts)) console.log(`  ${email.padEnd(20)} ${role}`);
  console.log();
}
