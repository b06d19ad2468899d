import { sql } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { insertFromJson } from "~db/insert-many";
import { eventChanges, events, pendingEvents } from "~db/schema/events";
import { defineRawStatement } from "~db/statement";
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

/** For a job or a subscriber that has no visit to hand. */
export const bySystem = (at: Date): Author => ({ actor: null, source: "system", now: () => at });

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
  const eventId = Number(only(await insertEvents(tx, author, [event])).id);
  if (changes.length > 0) await tx.insert(eventChanges).values(changes.map((each) => ({ eventId, ...each })));
  return eventId;
}

/** For one command that touches many rows. */
export async function recordEvents(
  tx: Transaction,
  author: Author,
  list: EventOf<EventType>[],
): Promise<void> {
  await insertEvents(tx, author, list);
}

/** For the WITH of a command that is one statement. It takes the values of `eventValues`, and gives `recorded`. */
export const recordingEvents = sql`recorded as (
    ${insertFromJson(events, ["type", "actorId", "source", "contactId", "data", "workflowId", "cause", "at"], "events")} returning id
  ), marked as (
    insert into ${pendingEvents} (event_id) select id from recorded where ${sql.placeholder("setsThingsOff")}
  )`;

export function eventValues({ actor, source, origin, now }: Author, list: EventOf<EventType>[]) {
  const rows = list.map((event) => {
    const { type, contactId, ...data } = { contactId: null, ...event };
    return { type, contactId, data, source, actorId: origin ? null : actor?.userId, ...origin, at: now() };
  });
  // What an import writes is old news, which must message nobody.
  return { events: JSON.stringify(rows), setsThingsOff: source !== "import" };
}

const insertAndMark = defineRawStatement<{ id: string }>(
  sql`with ${recordingEvents} select id from recorded`,
);

const insertEvents = async (tx: Transaction, author: Author, list: EventOf<EventType>[]) =>
  list.length > 0 ? insertAndMark(tx, eventValues(author, list)) : [];
