import { log } from "~/platform/log.server";
import { startWorker } from "~/platform/queue/worker.server";
import { createRuntime } from "~/platform/runtime.server";
import { onShutdown } from "~/platform/shutdown.server";
import { jobs } from "~/wiring/jobs.server";
import { subscribers } from "~/wiring/subscribers.server";

const runtime = createRuntime();
const stopWorker = await startWorker(runtime, jobs, subscribers);
log.info("The worker is running.");

onShutdown(async () => {
  await stopWorker();
  await runtime.db.$client.end({ timeout: 5 });
});
