import { connect } from "~db/client.server";
import { outbox } from "~db/schema/live";
import { reachesDatabase } from "~/platform/health.server";
import { getLogPosition } from "~/platform/live/publish.server";
import { addGauge } from "~/platform/metrics.server";
import type { Settings } from "~/platform/settings.server";
import { startBridge } from "./bridge";
import { countUnpublished } from "./broker/publish";
import type { LoggedEvent } from "./event-log";
import { startFeed } from "./feed";
import type { Metrics } from "./metrics";

/** Everything between a commit and this process's sockets. */
export async function startLivePath(
  settings: Settings,
  metrics: Metrics,
  deliver: (event: LoggedEvent) => void,
) {
  const { databaseUrl = "", brokerUrl, runBridge } = settings;
  // A pool of its own, so that events never wait behind a crowd of clients signing in.
  const db = connect(databaseUrl, 4, { querySeconds: 15 });

  const feed = await startFeed(db, (event, source) => {
    deliver(event);
    metrics.events.inc({ source });
    metrics.lag.observe(Math.max(0, Date.now() - event.at.getTime()) / 1000);
  });
  // stompit is loaded only where there is a broker.
  const Broker = brokerUrl && (await import("./broker/broker")).Broker;
  const broker = Broker ? new Broker(brokerUrl, settings, (event) => feed.offer(event, "broker")) : null;
  const bridge = runBridge ? await startBridge(db, feed, broker) : null;

  const { registry } = metrics;
  addGauge(registry, "outbox_backlog", "Committed events that no bridge has logged yet", () =>
    db.$count(outbox).then(Number),
  );
  addGauge(registry, "live_backlog", "Logged events that this process has yet to deliver", async () =>
    Math.max(0, (await getLogPosition(db)) - feed.getPosition()),
  );
  if (broker) {
    addGauge(registry, "broker_connected", "1 while the broker is connected", () =>
      Number(broker.isConnected),
    );
    addGauge(registry, "broker_backlog", "Logged events that the broker has not taken yet", () =>
      countUnpublished(db),
    );
  }

  return {
    getPosition: feed.getPosition,
    /** The broker does not count: without it, browsers are still served. */
    isReady: async (): Promise<boolean> =>
      feed.isHealthy() && (bridge?.isHealthy() ?? true) && reachesDatabase(db),
    async stop(): Promise<void> {
      await Promise.all([bridge?.stop(), feed.stop()]);
      broker?.stop();
      await db.$client.end({ timeout: 1 });
    },
  };
}
