import type { SQL } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { eventLog, outbox } from "~db/schema/live";

/** Leaves them with no content and no reader. Deleting one would make a gap in the log's positions. */
export async function blankLiveEvents(
  tx: Transaction,
  which: (table: typeof outbox | typeof eventLog) => SQL,
) {
  for (const table of [outbox, eventLog])
    await tx.update(table).set({ payload: {}, personal: null, recipients: [] }).where(which(table));
}
