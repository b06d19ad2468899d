import { only, type Transaction } from "~db/client.server";
import { eventChanges, events, pendingEvents } from "~db/schema/events";
import type { Change, EventOf, EventType } from "./types";

/** How a change came in. */
export type Source = "page" | "call" | "socket" | "system";

/** Who is making a change, and when. An operation's context is one. */
export interface Author {
  actor: { userId: string } | null;
  source: Source;
  now: () => Date;
}

/** Why something was done. It is kept with the event, since the row it explains may change again. */
export const because = (reason: string | null | undefined): Change[] =>
  reason ? [{ field: "reason", before: null, after: reason }] : [];

/** Adds to the audit trail and the timeline, and leaves a mark for the worker's subscribers. */
export async function recordEvent(
  tx: Transaction,
  { actor, source, now }: Author,
  event: EventOf<EventType>,
  changes: Change[] = [],
): Promise<void> {
  const { type, contactId, ...data } = { contactId: null, ...event };
  const { eventId } = only(
    await tx
      .insert(events)
      .values({ type, contactId, data, source, actorId: actor?.userId, at: now() })
      .returning({ eventId: events.id }),
  );
  await tx.insert(pendingEvents).values({ eventId });
  if (changes.length > 0) await tx.insert(eventChanges).values(changes.map((each) => ({ eventId, ...each })));
}
