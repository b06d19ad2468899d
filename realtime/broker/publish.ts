import { sql } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { brokerCursor } from "~db/schema/live";
import { getLogPosition } from "~/platform/live/publish.server";
import { startLoop, type Loop } from "~/platform/loop.server";
import { readLog } from "../event-log";
import type { Broker } from "./broker";
import { toConsumerFrames } from "./frames";

const batchSize = 200;

/**
 * Sends the log to back-end consumers, in order and at least once. Bridges take turns by locking the cursor, which moves only
 * after the receipts. One that finds it locked leaves the work to its holder.
 */
export async function startPublishing(db: Database, broker: Broker): Promise<Loop> {
  await db
    .insert(brokerCursor)
    .values({ position: await getLogPosition(db) })
    .onConflictDoNothing();

  const publishBatch = (): Promise<boolean> =>
    db.transaction(async (tx) => {
      await tx.execute(sql`set local idle_in_transaction_session_timeout = '20s'`);
      const [cursor] = await tx.select().from(brokerCursor).for("update", { skipLocked: true });
      const events = cursor ? await readLog(tx, cursor.position, batchSize) : [];
      const last = events.at(-1);
      if (!last) return false;

      await broker.send(events.flatMap(toConsumerFrames));
      await tx.update(brokerCursor).set({ position: last.position });
      return events.length === batchSize;
    });

  return startLoop("Publishing to the broker", async () => broker.isConnected && publishBatch(), {
    everyMilliseconds: 200,
    advice: "Check that the broker is up, has disk to spare, and lets this user send to topics.",
  });
}

/** How many logged events the broker has not taken yet. */
export async function countUnpublished(db: Database): Promise<number> {
  const [cursor] = await db.select().from(brokerCursor);
  return cursor ? (await getLogPosition(db)) - cursor.position : 0;
}
