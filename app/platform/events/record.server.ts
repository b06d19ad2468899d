import { only, type Transaction } from "~db/client.server";
import { insertMany } from "~db/insert-many";
import { eventChanges, events, pendingEvents } from "~db/schema/events";
import type { Change, EventOf, EventType } from "./types";

/** How a change came in. */
export type Source = "page" | "call" | "socket" | "system" | "import" | "webhook" | "workflow";

/** Who is making a change, and when. An operation's context is one. */
export interface Author {
  actor: { userId: string } | null;
  source: Source;
  /** Set while a workflow acts. It then is the author, though it has its owner's rights. */
  origin?: { workflowId: string; cause: string };
  now: () => Date;
}

/** Why something was done. It is kept with the event, since the row it explains may change again. */
export const because = (reason: string | null | undefined): Change[] =>
  reason ? [{ field: "reason", before: null, after: reason }] : [];

/** Adds to the audit trail and the timeline, and leaves a mark for the worker's subscribers. */
export async function recordEvent(
  tx: Transaction,
  author: Author,
  event: EventOf<EventType>,
  changes: Change[] = [],
): Promise<number> {
  const { eventId } = only(await insertEvents(tx, author, [event]));
  if (changes.length > 0) await tx.insert(eventChanges).values(changes.map((each) => ({ eventId, ...each })));
  return eventId;
}

/** For one command that touches many rows. A statement takes only so many parameters. */
export async function recordEvents(tx: Transaction, author: Author, list: EventOf<EventType>[]) {
  if (!setsThingsOff(author)) return insertMany(tx, events, toRows(author, list));
  const batchSize = 1000;
  for (let start = 0; start < list.length; start += batchSize)
    await insertEvents(tx, author, list.slice(start, start + batchSize));
}

/** What an import writes is old news, which must message nobody. */
const setsThingsOff = ({ source }: Author): boolean => source !== "import";

const toRows = ({ actor, source, origin, now }: Author, list: EventOf<EventType>[]) =>
  list.map((event) => {
    const { type, contactId, ...data } = { contactId: null, ...event };
    return { type, contactId, data, source, actorId: origin ? null : actor?.userId, ...origin, at: now() };
  });

async function insertEvents(tx: Transaction, author: Author, list: EventOf<EventType>[]) {
  const marks = await tx.insert(events).values(toRows(author, list)).returning({ eventId: events.id });
  if (setsThingsOff(author)) await tx.insert(pendingEvents).values(marks);
  return marks;
}
