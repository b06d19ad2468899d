import { Logger, parseCronItems, run, type RunnerOptions } from "graphile-worker";
import { drainEvents, type Subscriber } from "../events/drain.server";
import { describeError, log } from "../log.server";
import type { Runtime, Services } from "../runtime.server";
import { afterCommits } from "../transact.server";
import type { Job } from "./jobs.server";

const logger = new Logger(() => (level, message) => {
  const levelName: string = level;
  log[levelName === "error" ? "error" : "debug"](message);
});

export function queueOptions(services: Services, jobs: Job[]): RunnerOptions {
  const taskOf = (job: Job) => (payload: unknown) =>
    job.run(services, job.payload.parse(payload)).catch((error: unknown) => {
      // The queue logs and stores this message, so it must not quote a query's parameters.
      throw new Error(JSON.stringify(describeError(error)));
    });

  return {
    connectionString: services.settings.databaseUrl,
    taskList: Object.fromEntries(jobs.map((job) => [job.name, taskOf(job)])),
    // Enough that a slow outside service does not hold up everything else.
    concurrency: 4,
    maxPoolSize: 4,
    noHandleSignals: true,
    logger,
  };
}

/** Runs jobs and drains events until the returned function is called. */
export async function startWorker(runtime: Runtime, jobs: Job[], subscribers: Subscriber[]) {
  const schedules = jobs.flatMap(({ name, schedule }) => (schedule ? [{ task: name, match: schedule }] : []));
  const queue = await run({ ...queueOptions(runtime, jobs), parsedCronItems: parseCronItems(schedules) });
  const drain = await afterCommits(runtime.db, "The event drain", () => drainEvents(runtime, subscribers));

  return async function stopWorker(): Promise<void> {
    await Promise.all([queue.stop(), drain.stop()]);
  };
}
