import { and, eq, gt, inArray, isNull, lt, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database, Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { meetingAttendees, meetings } from "~db/schema/meetings";
import { allOf, arrayOf, subquery } from "~db/sql";
import type { Context } from "~/access/operation.server";
import { lockVisibleContact, type ContactRow } from "~/features/contacts/records.server";
import { workVisibleTo } from "~/features/users/office-work.server";
import { minutesFrom } from "~/platform/days";
import { id } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

export type MeetingRow = typeof meetings.$inferSelect;
export type Meeting = MeetingRow & { attendeeIds: string[] };
export type Span = Pick<MeetingRow, "startsAt" | "endsAt">;

export const oneMeeting = z.object({ meetingId: id });

export const aboutMeeting = ({ id: meetingId, contactId }: MeetingRow) => ({ meetingId, contactId });

/** The host, and then the colleagues who attend. */
export const staffOf = ({ hostId, attendeeIds }: Pick<Meeting, "hostId" | "attendeeIds">): string[] => [
  ...new Set([hostId, ...attendeeIds]),
];

export const spanOf = (startsAt: Date, minutes: number): Span => ({
  startsAt,
  endsAt: minutesFrom(startsAt, minutes),
});

export const lengthOf = ({ startsAt, endsAt }: Span): number =>
  (endsAt.getTime() - startsAt.getTime()) / 60_000;

export const stands: SQL = isNull(meetings.cancelledAt);

export const isAttendedBy = (userIds: string[]): SQL =>
  sql`${or(
    inArray(meetings.hostId, userIds),
    inArray(
      meetings.id,
      subquery
        .select({ id: meetingAttendees.meetingId })
        .from(meetingAttendees)
        .where(inArray(meetingAttendees.userId, userIds)),
    ),
  )}`;

export const longestMinutes = 24 * 60;

/** No meeting is longer than a day, which gives the index on its start both bounds. */
export const overlaps = ({ startsAt, endsAt }: Span): SQL =>
  allOf(
    lt(meetings.startsAt, endsAt),
    gt(meetings.startsAt, minutesFrom(startsAt, -longestMinutes)),
    gt(meetings.endsAt, startsAt),
  );

/** For commands and jobs. It applies no visibility rule. */
export async function loadMeetings(db: Database, where: SQL | undefined): Promise<Meeting[]> {
  const attendeeIds = arrayOf<string>(
    subquery
      .select({ id: meetingAttendees.userId })
      .from(meetingAttendees)
      .where(eq(meetingAttendees.meetingId, meetings.id))
      .orderBy(meetingAttendees.userId),
  );
  const rows = await db
    .select({ meeting: meetings, attendeeIds })
    .from(meetings)
    .where(where)
    .orderBy(meetings.startsAt, meetings.id);
  return rows.map((row) => ({ ...row.meeting, attendeeIds: row.attendeeIds }));
}

/**
 * Whoever writes a meeting holds this, after the contact's lock, so a time that was found free stays free
 * until the commit. One lock serves the firm, since a meeting may fill any number of calendars.
 */
export const lockCalendars = (tx: Transaction): Promise<void> => lockName(tx, "calendars");

/** The frame of a command on one meeting, which the actor must see. */
export function changeMeeting<Result>(
  context: Context,
  meetingId: string,
  change: (tx: Transaction, meeting: Meeting, contact: ContactRow | null) => Promise<Result>,
): Promise<Result> {
  return transact(context.db, async (tx) => {
    const isIt = and(eq(meetings.id, meetingId), workVisibleTo(context.actor, meetings.contactId));
    const { contactId } = found(await tx.select().from(meetings).where(isIt));
    const contact = contactId ? await lockVisibleContact(tx, context.actor, contactId) : null;
    await lockCalendars(tx);
    return change(tx, found(await loadMeetings(tx, isIt)), contact);
  });
}
