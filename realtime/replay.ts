import { and, arrayContains, eq, gt, isNull, lte, or, sql } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { eventLog } from "~db/schema/live";
import type { Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import type { LoggedEvent } from "./event-log";

const batchSize = 500;

/** How far a user has read a topic. */
export interface Bookmark {
  topic: string;
  userId: string;
  position: number;
}

export interface Location {
  /** The log's newest position. */
  head: number;
  /** Whether everything after the bookmark is still in the log. */
  isCovered: boolean;
  hasMissed: boolean;
}

export async function locateInLog(db: Database, bookmarks: readonly Bookmark[]): Promise<Location[]> {
  const rows = await db.execute<{ oldest: string | null; newest: string | null; hasMissed: boolean }>(sql`
    select (select min(position) from ${eventLog}) as oldest, (select max(position) from ${eventLog}) as newest,
      exists (
        select from ${eventLog}
        where topic = asked.topic and position > asked.position and asked."userId" = any (recipients)
      ) as "hasMissed"
    from rows from (json_to_recordset(${JSON.stringify(bookmarks)}::text::json) as (topic text, "userId" uuid, position bigint))
      with ordinality as asked
    order by ordinality`);

  return rows.map(({ oldest, newest, hasMissed }, index) => {
    const [head, position = 0] = [Number(newest), bookmarks[index]?.position];
    // A position beyond the head comes from before a restore.
    return { head, hasMissed, isCovered: position >= Number(oldest) - 1 && position <= head };
  });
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
