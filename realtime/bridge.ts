import type { Pool } from "~db/client.server";
import type { Loop } from "~/platform/loop.server";
import { afterCommits } from "~/platform/transact.server";
import type { Broker } from "./broker/broker";
import { startPublishing } from "./broker/publish";
import { batchSize, stampOutbox } from "./event-log";
import type { Feed } from "./feed";

/** Moves each commit's events to the log, and on to the gateways: through the broker, or else to this one directly. */
export async function startBridge(db: Pool, feed: Feed, broker: Broker | null): Promise<Loop> {
  const publishing = broker && (await startPublishing(db, broker));
  const stamping = await afterCommits(db, "The bridge", async () => {
    const { events, head } = await stampOutbox(db);
    if (!broker?.isConnected) {
      for (const event of events) feed.offer(event, "log");
      // Another process's bridge got there first.
      if (feed.getPosition() < head) feed.wake();
    } else if (events.length > 0) broker.tellGateways(events);
    return events.length === batchSize;
  });
  return { ...stamping, stop: async () => void (await Promise.all([stamping.stop(), publishing?.stop()])) };
}
