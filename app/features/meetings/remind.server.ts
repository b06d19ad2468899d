import { eq, gt, isNull, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { meetings } from "~db/schema/meetings";
import { allOf } from "~db/sql";
import { visitAsSystem, type Visit } from "~/access/operation.server";
import { findAddressee } from "~/features/contacts/addressee.server";
import { lockUnlessArchived } from "~/features/contacts/locks.server";
import { loadChoices } from "~/features/notifications/choices.server";
import { recordEvent } from "~/platform/events/record.server";
import { defineJob } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { mailInvitations } from "./invitations.server";
import { aboutMeeting, lockCalendars, stands, type MeetingRow } from "./records.server";

/** A meeting that has begun gets no reminder, however long the worker was away. */
const awaitsReminder = (now: Date): SQL =>
  allOf(
    stands,
    isNull(meetings.remindedAt),
    gt(meetings.startsAt, now),
    sql`${meetings.startsAt} - make_interval(mins => ${meetings.reminderMinutes}) <= ${now.toISOString()}`,
  );

export const remindOfMeetings = defineJob({
  name: "remindOfMeetings",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run(services) {
    const near = await services.db.select().from(meetings).where(awaitsReminder(services.now()));
    for (const meeting of near) {
      const visit = await visitAsSystem(services);
      await transact(services.db, (tx) => remind(tx, visit, meeting));
    }
  },
});

/** Everyone gets a notification. The contact, who has no open tab to see it in, also gets a mail. */
async function remind(tx: Transaction, visit: Visit, { id, contactId }: MeetingRow): Promise<void> {
  const isWanted = !contactId || (await lockUnlessArchived(tx, contactId));
  await lockCalendars(tx);
  const [meeting] = await tx
    .update(meetings)
    .set({ remindedAt: visit.now() })
    .where(allOf(eq(meetings.id, id), awaitsReminder(visit.now())))
    .returning();
  if (!meeting || !isWanted) return;

  await recordEvent(tx, visit, { type: "meeting.reminded", ...aboutMeeting(meeting) });
  if (contactId && (await wantsMail(tx, visit, contactId)))
    await mailInvitations(tx, visit, meeting, "near", { userIds: [], contactId });
}

async function wantsMail(tx: Transaction, { firm }: Visit, contactId: string): Promise<boolean> {
  const { userId } = await findAddressee(tx, firm, contactId);
  return !userId || (await loadChoices(tx, userId))("reminders", "mail");
}
