import { runInThread } from "~/platform/thread.server";
import { Unreadable } from "./unreadable";

const usualLimits = { milliseconds: 20_000, megabytes: 256 };

/** Parses what a stranger wrote where it can be stopped: a parser can take minutes over a small, odd file. */
export async function inThread<Result>(source: string, order: object, limits = usualLimits): Promise<Result> {
  try {
    return await runInThread<Result>(source, order, limits);
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException;
    const ranOut = ["AbortError", "RangeError"].includes(name) || code === "ERR_WORKER_OUT_OF_MEMORY";
    throw ranOut ? new Unreadable("tooComplex") : error;
  }
}
