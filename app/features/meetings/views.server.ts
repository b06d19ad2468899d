import { and, eq, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { meetingAttendees, meetings } from "~db/schema/meetings";
import { users } from "~db/schema/users";
import { meetingOutcomes } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { workVisibleTo } from "~/features/users/office-work.server";
import { namedView } from "~/features/users/views.server";
import { found } from "~/platform/refusal";
import type { MeetingRow } from "./records.server";

/** What everyone who is invited may read. */
export const sharedView = z.object({
  id: z.string(),
  title: z.string(),
  startsAt: z.iso.datetime(),
  endsAt: z.iso.datetime(),
  host: namedView,
  place: z.string().nullable(),
  videoUrl: z.string().nullable(),
  agenda: z.string().nullable(),
  isSelfBooked: z.boolean(),
});

export const meetingView = sharedView.extend({
  status: z
    .enum(["scheduled", "under_way", "unrecorded", ...meetingOutcomes, "cancelled"])
    .describe("`unrecorded` has ended, and has no outcome yet"),
  attendees: z.array(namedView).describe("Staff, besides the host"),
  contact: namedView.nullable(),
  contactTimeZone: z.string().nullable(),
  reminderMinutes: z.int().nullable(),
  outcomeNote: z.string().nullable(),
  isFrozen: z.boolean().describe("Its contact is archived"),
});
export type MeetingView = z.infer<typeof meetingView>;

const hosts = alias(users, "hosts");

const attendees = sql<MeetingView["attendees"]>`(${sql`
  select coalesce(json_agg(json_build_object('id', ${users.id}, 'name', ${users.name}) order by ${users.name}), '[]')
  from ${meetingAttendees} join ${users} on ${users.id} = ${meetingAttendees.userId}
  where ${meetingAttendees.meetingId} = ${meetings.id}`})`;

export function selectMeetings(db: Database, actor: Actor, where: SQL | undefined) {
  return db
    .select({
      meeting: meetings,
      host: { id: hosts.id, name: hosts.name },
      contactName: contacts.name,
      archivedAt: contacts.archivedAt,
      attendees,
    })
    .from(meetings)
    .innerJoin(hosts, eq(hosts.id, meetings.hostId))
    .leftJoin(contacts, eq(contacts.id, meetings.contactId))
    .where(and(workVisibleTo(actor, meetings.contactId), where));
}

type SelectedMeeting = Awaited<ReturnType<typeof selectMeetings>>[number];

function statusOf({ cancelledAt, outcome, startsAt, endsAt }: MeetingRow, now: Date): MeetingView["status"] {
  if (cancelledAt) return "cancelled";
  return outcome ?? (endsAt <= now ? "unrecorded" : startsAt <= now ? "under_way" : "scheduled");
}

export function toSharedView({ meeting, host }: SelectedMeeting): z.infer<typeof sharedView> {
  const { id, title, place, videoUrl, agenda, isSelfBooked } = meeting;
  const [startsAt, endsAt] = [meeting.startsAt.toISOString(), meeting.endsAt.toISOString()];
  return { id, title, startsAt, endsAt, host, place, videoUrl, agenda, isSelfBooked };
}

export function toMeetingView(selected: SelectedMeeting, now: Date): MeetingView {
  const { meeting, contactName, archivedAt } = selected;
  const { contactId, contactTimeZone, reminderMinutes, outcomeNote } = meeting;
  return {
    ...toSharedView(selected),
    status: statusOf(meeting, now),
    attendees: selected.attendees,
    contact: contactId && contactName ? { id: contactId, name: contactName } : null,
    contactTimeZone,
    reminderMinutes,
    outcomeNote,
    isFrozen: archivedAt !== null,
  };
}

export async function getMeetingView({ db, actor, now }: Context, meetingId: string): Promise<MeetingView> {
  return toMeetingView(found(await selectMeetings(db, actor, eq(meetings.id, meetingId))), now());
}
