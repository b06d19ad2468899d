import { createHash, timingSafeEqual } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { collectDefaultMetrics, Gauge, Registry } from "prom-client";
import type { Settings } from "./settings.server";

interface Scrape {
  status: 200 | 401 | 404;
  headers: Record<string, string>;
  body: string;
}

export function createRegistry({ metricsToken }: Settings): Registry {
  const registry = new Registry();
  // These sample the event loop all the time, which is wasted when nobody can read them.
  if (metricsToken) collectDefaultMetrics({ register: registry });
  return registry;
}

/** A figure that is read at each scrape. One that cannot be, with Postgres down, is NaN, and the rest still answer. */
export function addGauge(
  registry: Registry,
  name: string,
  help: string,
  read: () => number | Promise<number>,
): void {
  new Gauge({
    name: `tramite_${name}`,
    help,
    registers: [registry],
    async collect() {
      this.set(
        await Promise.race([Promise.resolve(read()).catch(() => NaN), sleep(3000, NaN, { ref: false })]),
      );
    },
  });
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** With no METRICS_TOKEN there is nothing at the path. */
export async function scrape(
  registry: Registry,
  { metricsToken }: Settings,
  authorization?: string | null,
): Promise<Scrape> {
  if (!metricsToken) return { status: 404, headers: {}, body: "" };
  if (!timingSafeEqual(digest(authorization ?? ""), digest(`Bearer ${metricsToken}`)))
    return { status: 401, headers: { "WWW-Authenticate": "Bearer" }, body: "" };

  const headers = { "Content-Type": registry.contentType, "Cache-Control": "no-store" };
  return { status: 200, headers, body: await registry.metrics() };
}
