import { gt, sql } from "drizzle-orm";
import type { Database, Pool } from "~db/client.server";
import { eventLog, outbox } from "~db/schema/live";
import { getLogPosition } from "~/platform/live/publish.server";
import { afterCommits } from "~/platform/transact.server";

export type LoggedEvent = typeof eventLog.$inferSelect;

const batchSize = 1000;

/**
 * Moves committed outbox rows to the log, and answers how many. An outbox id is drawn before its commit, so
 * reading by id would miss rows. A position is given after the commit, by one bridge at a time, with no gaps.
 */
async function stampOutbox(db: Database): Promise<number> {
  return db.transaction(async (tx) => {
    // A statement of its own, so that the next one sees what the lock's last holder wrote.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('tramite.bridge'))`);
    const stamped = await tx.execute(sql`
      with moved as (
        delete from ${outbox} where id in (select id from ${outbox} order by id limit ${batchSize}) returning *
      )
      insert into ${eventLog} (position, topic, payload, recipients, personal, contact_id)
      select (select coalesce(max(position), 0) from ${eventLog}) + row_number() over (order by id),
        topic, payload, recipients, personal, contact_id
      from moved
    `);
    return stamped.count;
  });
}

/** Hands every event logged from now on to `deliver`, once and in order. */
export async function startBridge(db: Pool, deliver: (event: LoggedEvent) => void) {
  let position = await getLogPosition(db);

  const loop = await afterCommits(db, "The bridge", async () => {
    const stamped = await stampOutbox(db);
    const events = await db
      .select()
      .from(eventLog)
      .where(gt(eventLog.position, position))
      .orderBy(eventLog.position)
      .limit(batchSize);
    for (const event of events) {
      position = event.position;
      deliver(event);
    }
    return stamped === batchSize || events.length === batchSize;
  });

  return { ...loop, getPosition: (): number => position };
}
