import { once } from "node:events";
import { Worker } from "node:worker_threads";

interface ThreadLimits {
  megabytes?: number;
  milliseconds?: number;
}

/**
 * Runs a `*-thread.cjs` script, and answers its one message. Long work stays off the event loop, and its memory goes
 * with the thread. The script gets the order as `workerData`, with `resolveFrom` to find its libraries by.
 */
export async function runInThread<Result>(
  source: string,
  order: object,
  { megabytes, milliseconds }: ThreadLimits = {},
): Promise<Result> {
  const thread = new Worker(source, {
    eval: true,
    workerData: { ...order, resolveFrom: import.meta.url },
    resourceLimits: { maxOldGenerationSizeMb: megabytes },
    // What a library prints must not land among the lines of the log.
    stdout: true,
  });
  try {
    const signal = milliseconds ? AbortSignal.timeout(milliseconds) : undefined;
    const [result] = (await once(thread, "message", { signal })) as [Result];
    return result;
  } finally {
    await thread.terminate();
  }
}
