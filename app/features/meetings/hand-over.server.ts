import { and, desc, eq, gt, inArray, isNotNull, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database, Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { meetingAttendees, meetings } from "~db/schema/meetings";
import { users } from "~db/schema/users";
import { allOf, scalar, subquery } from "~db/sql";
import type { Actor } from "~/access/actor";
import { staffHolds } from "~/access/load-actor.server";
import { visitAsSystem, type Visit } from "~/access/operation.server";
import { seesContact } from "~/access/visibility.server";
import { lockContacts } from "~/features/contacts/locks.server";
import { workVisibleTo } from "~/features/users/office-work.server";
import { isStrandedBy, lossesOfSight, type Work } from "~/features/users/staff-work.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { defineJob, enqueue } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { isAttendedBy, loadMeetings, lockCalendars, staffOf, stands, type Meeting } from "./records.server";
import { reviseMeeting } from "./write-meeting.server";

const isAhead = (now: Date): SQL => allOf(stands, gt(meetings.endsAt, now));

const isComingFor = (actor: Actor, userId: string, now: Date): SQL =>
  allOf(isAhead(now), isAttendedBy([userId]), workVisibleTo(actor, meetings.contactId));

/** True for a row of `users` who could take part. */
const couldAttend = ({ contactId }: Meeting): SQL =>
  allOf(isActiveStaff, staffHolds("meetings:list"), contactId ? seesContact(contactId) : undefined);

/** A meeting always has a host: the contact's assignee if they can be it, or else the first administrator. */
async function findStandIn(db: Database, meeting: Meeting, leaverIds: string[]): Promise<string> {
  const assignee = subquery
    .select({ id: contacts.assignedTo })
    .from(contacts)
    .where(meeting.contactId ? eq(contacts.id, meeting.contactId) : sql`false`);
  const isAssignee = sql`${users.id} is not distinct from ${scalar(assignee)}`;
  const able = await db
    .select({ id: users.id })
    .from(users)
    .where(and(couldAttend(meeting), or(isAssignee, eq(users.kind, "administrator"))))
    .orderBy(desc(isAssignee), users.createdAt);
  return able.find(({ id }) => !leaverIds.includes(id))?.id ?? meeting.hostId;
}

async function replaceStaff(
  tx: Transaction,
  visit: Visit,
  meeting: Meeting,
  leaverIds: string[],
  successorId?: string,
) {
  const attendeeIds = meeting.attendeeIds.flatMap((userId) =>
    leaverIds.includes(userId) ? (successorId ?? []) : userId,
  );
  const hostId = leaverIds.includes(meeting.hostId)
    ? (successorId ?? (await findStandIn(tx, meeting, leaverIds)))
    : meeting.hostId;
  await reviseMeeting(tx, visit, meeting, { hostId, attendeeIds });
}

async function lockMeetings(tx: Transaction, where: SQL): Promise<Meeting[]> {
  await lockContacts(tx, tx.select({ id: meetings.contactId }).from(meetings).where(where), "key share");
  await lockCalendars(tx);
  return loadMeetings(tx, where);
}

/** A meeting that is over stays with whoever held it. */
export const meetingWork: Work = {
  count: (db, actor, userId, now) => db.$count(meetings, isComingFor(actor, userId, now)),

  async handOver(tx, context, { fromId, toId }) {
    let taken = 0;
    for (const meeting of await lockMeetings(tx, isComingFor(context.actor, fromId, context.now()))) {
      const canTakeIt = (await tx.$count(users, and(eq(users.id, toId), couldAttend(meeting)))) > 0;
      await replaceStaff(tx, context, meeting, [fromId], canTakeIt ? toId : undefined);
      if (canTakeIt) taken++;
    }
    return taken;
  },
};

/** A job, because it must take the locks in their order, which a subscriber within its batch cannot. */
export const releaseMeeting = defineJob({
  name: "releaseMeeting",
  payload: z.object({ meetingId: z.uuid() }),

  async run(services, { meetingId }) {
    const visit = await visitAsSystem(services);
    await transact(services.db, async (tx) => {
      const [meeting] = await lockMeetings(tx, allOf(eq(meetings.id, meetingId), isAhead(visit.now())));
      if (!meeting?.contactId) return;
      const shutOut = await tx
        .select({ id: users.id })
        .from(users)
        .where(and(inArray(users.id, staffOf(meeting)), sql`${seesContact(meeting.contactId)} is not true`));
      const leaverIds = shutOut.map(({ id }) => id);
      await replaceStaff(tx, visit, meeting, leaverIds);
    });
  },
});

/** Whoever can no longer open a coming meeting is taken out of it, and out of their calendar it goes. */
export const releaseUnseenMeetings = defineSubscriber({
  on: lossesOfSight,

  async react(tx, event) {
    const { contactId } = meetings;
    const isStranded = or(
      isStrandedBy(event, { assignedTo: meetings.hostId, contactId }),
      isStrandedBy(event, { assignedTo: meetingAttendees.userId, contactId }),
    );
    const stranded = await tx
      .selectDistinct({ meetingId: meetings.id })
      .from(meetings)
      .leftJoin(meetingAttendees, eq(meetingAttendees.meetingId, meetings.id))
      .where(and(isAhead(event.at), isNotNull(contactId), isStranded));
    for (const payload of stranded) await enqueue(tx, releaseMeeting, payload);
  },
});
