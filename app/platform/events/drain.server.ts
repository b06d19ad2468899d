import { eq, inArray, isNull, lte, or, sql, type SQL } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { events, pendingEvents } from "~db/schema/events";
import { defineStatement } from "~db/statement";
import { log } from "../log.server";
import type { Services } from "../runtime.server";
import { transact } from "../transact.server";
import type { EventType, RecordedEvent } from "./types";

const batchSize = 50;
const retryDelay = 60_000;

export interface Subscriber<Type extends EventType = EventType> {
  on: Type[];
  /** Runs in the transaction that clears the event's mark, so its writes happen exactly once. It may be undone and run again. */
  react(tx: Transaction, event: RecordedEvent<Type>): Promise<void>;
}

export const defineSubscriber = <Type extends EventType>(subscriber: Subscriber<Type>): Subscriber =>
  subscriber;

const isDueAt = (now: Date | SQL) => or(isNull(pendingEvents.retryAt), lte(pendingEvents.retryAt, now));

const findDue = defineStatement((db) =>
  db
    .select({ one: sql`1` })
    .from(pendingEvents)
    .where(isDueAt(sql`${sql.placeholder("now")}`))
    .limit(1),
);

/** Hands a batch of pending events to their subscribers, and answers whether more may be waiting. */
export async function drainEvents({ db, now }: Services, subscribers: Subscriber[]): Promise<boolean> {
  // An empty drain must not open a transaction: announcing its commit would wake it again.
  const [waiting] = await findDue(db, { now: now().toISOString() });
  if (!waiting) return false;

  return transact(db, async (tx) => {
    const batch = await tx
      .select({ event: events })
      .from(pendingEvents)
      .innerJoin(events, eq(events.id, pendingEvents.eventId))
      .where(isDueAt(now()))
      .orderBy(pendingEvents.eventId)
      .limit(batchSize)
      .for("update", { of: pendingEvents, skipLocked: true });

    const rows = batch.map(({ event }) => event);
    const delivered = await deliver(tx, rows, subscribers).catch(() =>
      deliverEach(tx, rows, subscribers, now()),
    );
    await tx.delete(pendingEvents).where(inArray(pendingEvents.eventId, delivered));
    return batch.length === batchSize;
  });
}

type EventRow = typeof events.$inferSelect;

/** All of them or none, since a savepoint for each would cost more than most subscribers do. */
async function deliver(tx: Transaction, rows: EventRow[], subscribers: Subscriber[]): Promise<number[]> {
  await tx.transaction(async (savepoint) => {
    for (const row of rows) {
      const event = { ...row.data, ...row } as RecordedEvent<EventType>;
      for (const subscriber of subscribers)
        if (subscriber.on.includes(event.type)) await subscriber.react(savepoint, event);
    }
  });
  return rows.map(({ id }) => id);
}

/** After a batch has failed, so that the event at fault holds up no other. */
async function deliverEach(tx: Transaction, rows: EventRow[], subscribers: Subscriber[], now: Date) {
  const delivered: number[] = [];
  for (const row of rows) {
    try {
      delivered.push(...(await deliver(tx, [row], subscribers)));
    } catch (error) {
      log.error({ error, eventId: row.id }, "A subscriber failed. The event is tried again in a minute.");
      const retryAt = new Date(now.getTime() + retryDelay);
      await tx.update(pendingEvents).set({ retryAt }).where(eq(pendingEvents.eventId, row.id));
    }
  }
  return delivered;
}
