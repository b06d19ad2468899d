import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Unreadable } from "./unreadable";

const usualLimits = { milliseconds: 20_000, megabytes: 256 };

/** Parses what a stranger wrote where it can be stopped: a parser can take minutes over a small, odd file. */
export async function inThread<Result>(source: string, order: object, limits = usualLimits): Promise<Result> {
  const thread = new Worker(source, {
    eval: true,
    workerData: { ...order, resolveFrom: import.meta.url },
    resourceLimits: { maxOldGenerationSizeMb: limits.megabytes },
  });
  try {
    const signal = AbortSignal.timeout(limits.milliseconds);
    const [result] = (await once(thread, "message", { signal })) as [Result];
    return result;
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException;
    const ranOut = ["AbortError", "RangeError"].includes(name) || code === "ERR_WORKER_OUT_OF_MEMORY";
    throw ranOut ? new Unreadable("tooComplex") : error;
  } finally {
    await thread.terminate();
  }
}
