import { and, arrayContains, eq, gt, isNull, lte, max, min, or } from "drizzle-orm";
import { only, type Database } from "~db/client.server";
import { eventLog } from "~db/schema/live";
import type { Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import type { LoggedEvent } from "./bridge";

const batchSize = 500;

/** The log's newest position, and whether everything after `position` is still in it. */
export async function locateInLog(
  db: Database,
  position: number,
): Promise<{ head: number; isCovered: boolean }> {
  const { oldest, newest } = only(
    await db.select({ oldest: min(eventLog.position), newest: max(eventLog.position) }).from(eventLog),
  );
  const head = newest ?? 0;
  // A position beyond the head comes from before a restore.
  return { head, isCovered: position >= (oldest ?? 1) - 1 && position <= head };
}

/** What the actor missed on a topic, less whatever they may no longer see. */
export async function* readMissed(
  db: Database,
  actor: Actor,
  topic: string,
  range: { after: number; upTo: number },
): AsyncIterable<LoggedEvent> {
  let { after } = range;
  while (after < range.upTo) {
    const events = await db
      .select()
      .from(eventLog)
      .where(
        and(
          eq(eventLog.topic, topic),
          gt(eventLog.position, after),
          lte(eventLog.position, range.upTo),
          arrayContains(eventLog.recipients, [actor.userId]),
          or(isNull(eventLog.contactId), visibleTo(actor, eventLog.contactId)),
        ),
      )
      .orderBy(eventLog.position)
      .limit(batchSize);
    yield* events;
    after = events[batchSize - 1]?.position ?? range.upTo;
  }
}
