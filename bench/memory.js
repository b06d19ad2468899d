import { setTimeout as sleep } from "node:timers/promises";
import { continueAsSupervisor } from "./supervisor.js";

/** V8 may wait 100 seconds before it gives memory back. */
const idleSeconds = 120;

/** After some pages have been drawn, and V8 has had time to tidy up. @param {import("./installation.js").Installation} installation */
export async function benchMemory(installation) {
  await continueAsSupervisor(installation);
  for (const path of ["/admin/home", "/admin/customers", "/admin/chat"]) await installation.request(path);
  await sleep(idleSeconds * 1000);
  const [web, realtime] = [await installation.usageOf("web"), await installation.usageOf("realtime")];
  const total = web.megabytes + realtime.megabytes;
  return [
    {
      work: "Memory of web and realtime, idle",
      figure: `${total} MB (${web.megabytes} and ${realtime.megabytes})`,
      target: "250 MB",
      isMet: total <= 250,
    },
  ];
}
