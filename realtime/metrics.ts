import { Counter, Histogram } from "prom-client";
import { createRegistry } from "~/platform/metrics.server";
import type { Settings } from "~/platform/settings.server";

export type Metrics = ReturnType<typeof createMetrics>;

/** What is counted as it happens. The server adds what is read at each scrape. */
export function createMetrics(settings: Settings) {
  const registry = createRegistry(settings);
  const counter = <Label extends string>(name: string, help: string, label: Label) =>
    new Counter({ name: `tramite_${name}_total`, help, labelNames: [label], registers: [registry] });

  return {
    registry,
    events: counter(
      "live_events",
      "Events handed to the sockets, by where this process first heard of them",
      "source",
    ),
    refusals: counter("socket_refusals", "ERROR frames sent, by their code", "code"),
    drops: counter(
      "sockets_dropped",
      "Sockets that were cut off as slow, silent or never signed in",
      "reason",
    ),
    lag: new Histogram({
      name: "tramite_live_lag_seconds",
      help: "Time from a command publishing an event to its being handed to the sockets",
      registers: [registry],
    }),
  };
}
