import { and, eq, inArray, like, or, sql, type SQL } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { repoint } from "~db/repoint";
import { eventChanges, events, pendingEvents } from "~db/schema/events";
import { alertMutes, notifications, pushSubscriptions } from "~db/schema/notifications";
import { subquery } from "~db/sql";
import { accountsOf, type FilePart } from "~/access/file-part.server";
import { blankLiveEvents } from "~/platform/live/revise.server";

async function removeEntries(tx: Transaction, where: SQL | undefined): Promise<void> {
  const removed = await tx.delete(notifications).where(where).returning({ id: notifications.id });
  if (removed.length === 0) return;
  const ids = removed.map(({ id }) => id).join();
  await blankLiveEvents(
    tx,
    ({ payload }) =>
      sql`coalesce(${payload} -> 'arrival' ->> 'id', ${payload} ->> 'id') = any(string_to_array(${ids}, ','))`,
  );
}

/** The events stay. The text kept beside them goes, and so does all that anyone was, or would be, told of them. */
export async function forgetEvents(tx: Transaction, where: SQL | undefined): Promise<void> {
  const eventIds = subquery.select({ id: events.id }).from(events).where(where);
  await tx.delete(pendingEvents).where(inArray(pendingEvents.eventId, eventIds));
  await tx.delete(eventChanges).where(inArray(eventChanges.eventId, eventIds));
  await removeEntries(tx, inArray(notifications.eventId, eventIds));
}

/** For a row of a contact's file that another has taken the place of. */
export async function relinkEntries(tx: Transaction, contactId: string, oldId: string, newId: string) {
  await tx
    .update(notifications)
    .set({ link: sql`replace(${notifications.link}, ${oldId}, ${newId})` })
    .where(and(eq(notifications.contactId, contactId), like(notifications.link, `%${oldId}%`)));
}

export const notificationPart: FilePart = {
  tables: [notifications, alertMutes, pushSubscriptions],
  merge: (tx, merge) => repoint(tx, merge, notifications.contactId),

  // A push subscription goes with its session.
  async erase(tx, contactIds) {
    const accountIds = accountsOf(contactIds);
    await removeEntries(
      tx,
      or(inArray(notifications.contactId, contactIds), inArray(notifications.userId, accountIds)),
    );
    await tx.delete(alertMutes).where(inArray(alertMutes.userId, accountIds));
  },

  // Each entry only repeats something that another section holds.
  sections: [],
};
