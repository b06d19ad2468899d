/** Every meeting is written here, so that its invitations never disagree with it. The caller holds the locks. */
import { and, eq, ne } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { meetingAttendees, meetings } from "~db/schema/meetings";
import { announceChange } from "~/access/announce.server";
import type { Visit } from "~/access/operation.server";
import { minutesFrom } from "~/platform/days";
import { listChanges } from "~/platform/events/changes";
import { recordEvent } from "~/platform/events/record.server";
import { mailInvitations } from "./invitations.server";
import { aboutMeeting, staffOf, stands, type Meeting } from "./records.server";

type Bookkeeping = "id" | "sequence" | "remindedAt" | "createdAt" | "updatedAt";
type Plan = Omit<Meeting, Bookkeeping | "outcome" | "outcomeNote" | "cancelledAt">;

/** What an invitation says. A change to any of it is mailed. */
const mailedFields = ["title", "hostId", "startsAt", "endsAt", "place", "videoUrl", "agenda"];

export async function insertMeeting(tx: Transaction, visit: Visit, plan: Plan): Promise<Meeting> {
  const now = visit.now();
  const { attendeeIds, ...columns } = withTidyAttendees(plan);
  const row = only(
    await tx
      .insert(meetings)
      .values({ ...columns, remindedAt: skipLateReminder(plan, now), createdAt: now, updatedAt: now })
      .returning(),
  );
  const meeting = { ...row, attendeeIds };
  await storeAttendees(tx, meeting);

  await recordEvent(tx, visit, { type: "meeting.scheduled", ...aboutMeeting(meeting) });
  if (meeting.endsAt > now) await mailInvitations(tx, visit, meeting, "scheduled", everyoneAt(meeting));
  await announceMeeting(tx, meeting);
  return meeting;
}

export async function reviseMeeting(tx: Transaction, visit: Visit, before: Meeting, plan: Partial<Plan>) {
  const wanted = withTidyAttendees({ ...before, ...plan });
  const changed = listChanges(before, wanted).map(({ field }) => field);
  if (changed.length === 0) return;

  const now = visit.now();
  const isMoved = changed.includes("startsAt") || changed.includes("endsAt");
  const resetsReminder = changed.includes("startsAt") || changed.includes("reminderMinutes");
  const after: Meeting = {
    ...wanted,
    isSelfBooked: wanted.isSelfBooked && !(await isSlotOfAnother(tx, wanted)),
    remindedAt: resetsReminder ? skipLateReminder(wanted, now) : before.remindedAt,
    sequence: before.sequence + 1,
    updatedAt: now,
  };
  const { attendeeIds, ...columns } = after;
  await tx.update(meetings).set(columns).where(eq(meetings.id, after.id));
  await storeAttendees(tx, after);

  const joined = staffOf(after).filter((userId) => !staffOf(before).includes(userId));
  const left = staffOf(before).filter((userId) => !staffOf(after).includes(userId));
  const stayed = staffOf(after).filter((userId) => !joined.includes(userId));
  await recordEvent(tx, visit, { type: `meeting.${isMoved ? "moved" : "changed"}`, ...aboutMeeting(after) });
  await announceMeeting(tx, after);
  if (before.endsAt <= now && after.endsAt <= now) return;

  for (const userId of joined)
    await recordEvent(tx, visit, { type: "meeting.joined", ...aboutMeeting(after), userId });
  await mailInvitations(tx, visit, after, "scheduled", { userIds: joined });
  // Those who leave are told only what they knew, since they may no longer see the contact.
  await mailInvitations(tx, visit, { ...before, sequence: after.sequence }, "dropped", { userIds: left });
  if (changed.some((field) => mailedFields.includes(field)))
    await mailInvitations(tx, visit, after, isMoved ? "moved" : "changed", {
      ...everyoneAt(after),
      userIds: stayed,
    });
}

export async function callOff(tx: Transaction, visit: Visit, meeting: Meeting): Promise<void> {
  const now = visit.now();
  const columns = { cancelledAt: now, updatedAt: now, sequence: meeting.sequence + 1 };
  await tx.update(meetings).set(columns).where(eq(meetings.id, meeting.id));
  await recordEvent(tx, visit, { type: "meeting.cancelled", ...aboutMeeting(meeting) });
  if (meeting.endsAt > now)
    await mailInvitations(tx, visit, { ...meeting, ...columns }, "cancelled", everyoneAt(meeting));
  await announceMeeting(tx, meeting);
}

export async function announceMeeting(tx: Transaction, { contactId }: Meeting): Promise<void> {
  if (contactId) await announceChange(tx, { contactId, part: "meetings" });
}

const everyoneAt = (meeting: Meeting) => ({ userIds: staffOf(meeting), contactId: meeting.contactId });

const withTidyAttendees = <Some extends Plan>(plan: Some): Some => ({
  ...plan,
  attendeeIds: staffOf(plan).slice(1).sort(),
});

/** A reminder that would follow straight on the invitation counts as sent. */
const skipLateReminder = ({ startsAt, reminderMinutes }: Plan, now: Date): Date | null =>
  reminderMinutes !== null && minutesFrom(startsAt, -reminderMinutes) < now ? now : null;

async function storeAttendees(tx: Transaction, { id: meetingId, attendeeIds }: Meeting): Promise<void> {
  await tx.delete(meetingAttendees).where(eq(meetingAttendees.meetingId, meetingId));
  if (attendeeIds.length > 0)
    await tx.insert(meetingAttendees).values(attendeeIds.map((userId) => ({ meetingId, userId })));
}

/** A slot holds one booking. When staff put a second on it on purpose, that one becomes a meeting of theirs. */
async function isSlotOfAnother(tx: Transaction, { id, hostId, startsAt }: Meeting): Promise<boolean> {
  const isSameSlot = and(eq(meetings.hostId, hostId), eq(meetings.startsAt, startsAt), meetings.isSelfBooked);
  return (await tx.$count(meetings, and(isSameSlot, stands, ne(meetings.id, id)))) > 0;
}
