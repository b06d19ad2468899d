import type { SQL } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import type { Transaction } from "~db/client.server";
import { eventLog, outbox } from "~db/schema/live";

export type LiveTable = typeof outbox | typeof eventLog;

/** Changes events that were published, and may yet be delivered or replayed. */
export async function reviseLiveEvents(
  tx: Transaction,
  which: (table: LiveTable) => SQL,
  change: (table: LiveTable) => PgUpdateSetSource<LiveTable>,
): Promise<void> {
  for (const table of [outbox, eventLog]) await tx.update(table).set(change(table)).where(which(table));
}

/** Leaves them with no content and no reader. Deleting one would make a gap in the log's positions. */
export const blankLiveEvents = (tx: Transaction, which: (table: LiveTable) => SQL): Promise<void> =>
  reviseLiveEvents(tx, which, () => ({ payload: {}, personal: null, recipients: [] }));
