import { setTimeout as sleep } from "node:timers/promises";
import { Logger, parseCronItems, run, type Runner, type RunnerOptions, type Task } from "graphile-worker";
import { drainEvents, type Subscriber } from "../events/drain.server";
import { describeError, log } from "../log.server";
import { startLoop } from "../loop.server";
import type { Runtime, Services } from "../runtime.server";
import { afterCommits } from "../transact.server";
import type { Job } from "./jobs.server";
import { renewalMilliseconds, tendLeases } from "./leases.server";

const restMilliseconds = 40;

const logger = new Logger(() => (level, message) => {
  const levelName: string = level;
  log[levelName === "error" ? "error" : "debug"](message);
});

/** `running` is kept as the ids of the jobs that are running in this process. */
export function queueOptions(services: Services, jobs: Job[], running = new Set<number>()): RunnerOptions {
  const taskOf =
    (job: Job): Task =>
    async (payload, { job: { id } }) => {
      running.add(Number(id));
      try {
        await job.run(services, job.payload.parse(payload));
      } catch (error) {
        // The queue logs and stores this message, so it must not quote a query's parameters.
        throw new Error(JSON.stringify(describeError(error)), { cause: error });
      } finally {
        running.delete(Number(id));
      }
    };

  return {
    connectionString: services.settings.databaseUrl,
    taskList: Object.fromEntries(jobs.map((job) => [job.name, taskOf(job)])),
    // Enough that a slow outside service does not hold up everything else.
    concurrency: 4,
    maxPoolSize: 4,
    noHandleSignals: true,
    logger,
    // Only in batches does it wait for the note of a job's end before it stops, and try that note again.
    // Otherwise a lost connection there kills the process.
    preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
  };
}

function listSchedules({ settings }: Services, jobs: Job[]) {
  return parseCronItems(
    jobs.flatMap(({ name, schedule }) => {
      const match = typeof schedule === "function" ? schedule(settings) : schedule;
      return match ? [{ task: name, match }] : [];
    }),
  );
}

/** Runs jobs and drains events until the returned function is called. */
export async function startWorker(runtime: Runtime, jobs: Job[], subscribers: Subscriber[]) {
  const running = new Set<number>();
  let queue: Runner | null = null;

  async function startQueue(): Promise<void> {
    queue = await run({
      ...queueOptions(runtime, jobs, running),
      parsedCronItems: listSchedules(runtime, jobs),
    });
    const forget = (): void => void (queue = null);
    queue.promise.then(forget, forget);
  }

  async function tend(): Promise<boolean> {
    await tendLeases(runtime.db, [...running]);
    // It gives up after some minutes without Postgres.
    if (!queue) await startQueue();
    return false;
  }

  await startQueue();
  const tending = startLoop("The job queue", tend, { everyMilliseconds: renewalMilliseconds });
  const drain = await afterCommits(runtime.db, "The event drain", async () => {
    // Resting lets a busy moment's events be drained together, where each commit would wake it for one.
    return (await drainEvents(runtime, subscribers)) || sleep(restMilliseconds, false);
  });

  return async function stopWorker(): Promise<void> {
    await tending.stop();
    await Promise.all([queue?.stop(), drain.stop()]);
  };
}
