import type { Database } from "~db/client.server";
import { getLogPosition } from "~/platform/live/publish.server";
import { startLoop } from "~/platform/loop.server";
import { batchSize, readLog, type LoggedEvent } from "./event-log";

type Source = "log" | "broker";

export type Feed = Awaited<ReturnType<typeof startFeed>>;

/**
 * Hands every event logged from now on to `deliver`, once and in order, whichever source brings it first. The
 * broker may drop or repeat events, so the log is read at any gap, and once a second besides.
 */
export async function startFeed(db: Database, deliver: (event: LoggedEvent, source: Source) => void) {
  let position = await getLogPosition(db);

  function advance(event: LoggedEvent, source: Source): void {
    position = event.position;
    deliver(event, source);
  }

  const refill = startLoop("Reading the event log", async () => {
    const events = await readLog(db, position);
    for (const event of events) if (event.position > position) advance(event, "log");
    return events.length === batchSize;
  });

  return {
    ...refill,
    getPosition: (): number => position,
    offer: (event: LoggedEvent, source: Source): void => {
      if (event.position === position + 1) advance(event, source);
      else if (event.position > position) refill.wake();
    },
  };
}
