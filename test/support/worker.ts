import { runOnce } from "graphile-worker";
import { drainEvents } from "~/platform/events/drain.server";
import { queueOptions } from "~/platform/queue/worker.server";
import { getRuntime } from "~/platform/runtime.server";
import { jobs } from "~/wiring/jobs.server";
import { subscribers } from "~/wiring/subscribers.server";

export async function drainPendingEvents(using = subscribers) {
  while (await drainEvents(getRuntime(), using));
}

export const runQueuedJobs = () => runOnce(queueOptions(getRuntime(), jobs));
