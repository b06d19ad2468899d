import { observeRequests } from "~/http/observe-requests.server";
import { log } from "~/platform/log.server";
import { startWorker } from "~/platform/queue/worker.server";
import { getRuntime } from "~/platform/runtime.server";
import { onShutdown } from "~/platform/shutdown.server";
import { jobs } from "./jobs.server";
import { subscribers } from "./subscribers.server";
import { getWebMetrics } from "./web-metrics.server";

/** Starts what runs beside the pages. Hot reloading calls this again, and finds the runtime already there. */
export function startWebProcess(): void {
  if (globalThis.tramiteRuntime) return;
  const runtime = getRuntime();
  const { requests: durations } = getWebMetrics();
  const requests = observeRequests(runtime.settings, (labels, seconds) => durations.observe(labels, seconds));
  const worker = runtime.settings.runWorker ? startWorker(runtime, jobs, subscribers) : null;
  worker?.catch((error: unknown) => {
    log.error({ error }, "The worker could not start. Check that Postgres is up and migrated.");
    process.exit(1);
  });

  onShutdown(async () => {
    await Promise.all([requests.drain(), worker?.then((stopWorker) => stopWorker())]);
    await runtime.db.$client.end({ timeout: 5 });
  });
}
