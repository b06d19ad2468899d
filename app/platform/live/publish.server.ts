import { max } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { eventLog, outbox } from "~db/schema/live";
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
  if (addressed.length > 0) await tx.insert(outbox).values(addressed);
}

/** Closes sockets, so that they must pass every check again to come back. */
export async function disconnect(tx: Transaction, userIds: string[], sessionId?: string): Promise<void> {
  if (userIds.length === 0) return;
  await tx.insert(outbox).values({ topic: disconnectTopic, recipients: userIds, payload: { sessionId } });
}

export async function getLogPosition(db: Database): Promise<number> {
  return only(await db.select({ position: max(eventLog.position) }).from(eventLog)).position ?? 0;
}
