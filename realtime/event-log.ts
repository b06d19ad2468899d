import { gt } from "drizzle-orm";
import { only, type Database, type Pool } from "~db/client.server";
import { eventLog } from "~db/schema/live";

export type LoggedEvent = typeof eventLog.$inferSelect;

type Stamped = Omit<LoggedEvent, "at"> & { at: string };

export const batchSize = 1000;

/**
 * Moves committed outbox rows to the log, and answers them with the log's head. An outbox id is drawn before its commit,
 * so reading by id would miss rows. A position is given after the commit, by one bridge at a time, with no gaps.
 */
export async function stampOutbox(db: Pool): Promise<{ events: LoggedEvent[]; head: number }> {
  // Separate statements, so that the second sees what the lock's last holder wrote. They are sent as one message, which
  // makes them one transaction, so a bridge that is cut off can never be left holding the lock.
  const stamping = db.$client.unsafe<[unknown, Stamped[], { head: number }[]]>(`
    select pg_advisory_xact_lock(hashtext('tramite.bridge'));
    with moved as (delete from outbox where id in (select id from outbox order by id limit ${batchSize}) returning *)
    insert into event_log (position, topic, payload, recipients, personal, contact_id, at)
    select (select coalesce(max(position), 0) from event_log) + row_number() over (order by id),
      topic, payload, recipients, personal, contact_id, at
    from moved returning position::float8, topic, payload, recipients, personal, contact_id as "contactId", at;
    select coalesce(max(position), 0)::float8 as head from event_log`);
  const [, stamped, heads] = await stamping.simple();
  const events = stamped.map((event) => ({ ...event, at: new Date(event.at) }));
  return { events: events.sort((one, other) => one.position - other.position), head: only(heads).head };
}

export const readLog = (db: Database, after: number, limit = batchSize): Promise<LoggedEvent[]> =>
  db.select().from(eventLog).where(gt(eventLog.position, after)).orderBy(eventLog.position).limit(limit);
