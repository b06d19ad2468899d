import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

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
  return {
    seconds,
    "web CPU, s": Math.round((await installation.usageOf("web")).seconds - before.seconds),
    "MB before": before.megabytes,
    "MB at peak": Math.max(...megabytes),
    "longest wait, ms": Math.round(Math.max(...waits)),
    load: Number(loadavg()[0]?.toFixed(1)),
  };
}
