import { max } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { insertMany } from "~db/insert-many";
import { eventLog, outbox } from "~db/schema/live";
import { defineStatement } from "~db/statement";
import { disconnectTopic, type Bodies, type Topic } from "./topics";

interface EventOn<Name extends Topic> {
  topic: Name;
  payload: Bodies[Name];
  /** The ids of the users who may see it. Nobody else gets it, whatever they subscribe to. */
  recipients: string[];
  personal?: Record<string, Partial<Bodies[Name]>>;
  contactId: string | null;
}

export type LiveEvent = { [Name in Topic]: EventOn<Name> }[Topic];

/** The events leave, in this order, only if the transaction commits. */
export async function publish(tx: Transaction, ...events: LiveEvent[]): Promise<void> {
  const addressed = events.filter(({ recipients }) => recipients.length > 0);
  await insertMany(
    tx,
    outbox,
    addressed.map((event) => ({ ...event, personal: event.personal })),
  );
}

/** Closes sockets, so that they must pass every check again to come back. */
export async function disconnect(tx: Transaction, userIds: string[], sessionId?: string): Promise<void> {
  if (userIds.length === 0) return;
  await tx.insert(outbox).values({ topic: disconnectTopic, recipients: userIds, payload: { sessionId } });
}

const selectPosition = defineStatement((db) =>
  db.select({ position: max(eventLog.position) }).from(eventLog),
);

export async function getLogPosition(db: Database): Promise<number> {
  return only(await selectPosition(db)).position ?? 0;
}
