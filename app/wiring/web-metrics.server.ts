import { Histogram, type Registry } from "prom-client";
import { countStuckMails, getLastGoodBackup } from "~/features/operations/figures.server";
import { addGauge, createRegistry } from "~/platform/metrics.server";
import { getQueueState } from "~/platform/queue/state.server";
import { getRuntime } from "~/platform/runtime.server";

interface WebMetrics {
  registry: Registry;
  requests: Histogram<"method" | "status">;
}

function createWebMetrics(): WebMetrics {
  const { db, settings } = getRuntime();
  const registry = createRegistry(settings);
  const queue = (figure: keyof Awaited<ReturnType<typeof getQueueState>>) => async () =>
    (await getQueueState(db))[figure];

  addGauge(registry, "jobs_waiting", "Jobs that are due and have not started", queue("waiting"));
  addGauge(
    registry,
    "jobs_longest_wait_seconds",
    "How long the oldest of them has waited",
    queue("longestWaitSeconds"),
  );
  addGauge(registry, "jobs_failed", "Jobs whose last try failed", queue("failed"));
  addGauge(
    registry,
    "events_pending",
    "Events that the subscribers have yet to handle",
    queue("pendingEvents"),
  );
  addGauge(registry, "mails_stuck", "Mails that were put off, failed or may not have left", () =>
    countStuckMails(db),
  );
  addGauge(
    registry,
    "last_backup_timestamp_seconds",
    "When the worker last finished a backup, or 0",
    async () => ((await getLastGoodBackup(db))?.getTime() ?? 0) / 1000,
  );

  const requests = new Histogram({
    name: "tramite_http_request_seconds",
    help: "Time from a request's first byte to its answer's last",
    labelNames: ["method", "status"],
    registers: [registry],
  });
  return { registry, requests };
}

let metrics: WebMetrics | undefined;

export const getWebMetrics = (): WebMetrics => (metrics ??= createWebMetrics());
