import { setTimeout as sleep } from "node:timers/promises";
import { show } from "./figures.js";

const samplePause = 250;

/**
 * Times some work, while watching the web process's memory and how long it keeps another request waiting.
 * @param {import("./installation.js").Installation} installation
 * @param {() => Promise<void>} work
 */
export async function measure(installation, work) {
  const before = await installation.usageOf("web");
  const megabytes = [before.megabytes];
  const waits = [0];
  let isWorking = true;

  async function watch() {
    while (isWorking) {
      const askedAt = performance.now();
      await installation.request("/healthz");
      waits.push(performance.now() - askedAt);
      megabytes.push((await installation.usageOf("web")).megabytes);
      await sleep(samplePause);
    }
  }

  async function time() {
    const startedAt = performance.now();
    await work().finally(() => (isWorking = false));
    return Math.round((performance.now() - startedAt) / 100) / 10;
  }

  const [seconds] = await Promise.all([time(), watch()]);
  const memory = `${before.megabytes} MB rising to ${Math.max(...megabytes)}`;
  return { seconds, figure: `${show(seconds)} s; ${memory}; longest wait ${show(Math.max(...waits))} ms` };
}
