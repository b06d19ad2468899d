import { and, eq, gt, isNotNull, isNull, lt, lte, or, type SQL } from "drizzle-orm";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { meetings } from "~db/schema/meetings";
import { allOf, holdsText } from "~db/sql";
import { defineOperation, type Context } from "~/access/operation.server";
import { timeZoneOf } from "~/access/time-zone.server";
import { matchContacts } from "~/features/contacts/search/match-contacts.server";
import { dayIn } from "~/platform/days";
import { anyText, day, id, optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { instantIn } from "~/platform/wall-clock";
import { isAttendedBy, oneMeeting, overlaps, stands } from "./records.server";
import { getMeetingView, selectMeetings, toMeetingView } from "./views.server";

export const meetingFilters = z.object({
  show: optional(z.enum(["coming", "today", "past", "unrecorded", "cancelled", "standing"])).describe(
    "`standing` is all that are not cancelled. By default `coming`, or `standing` when a day is given",
  ),
  q: optional(anyText(200)).describe("Part of the title, or a contact"),
  attendee: optional(z.union([z.literal("me"), id])).describe("A user who hosts or attends, or `me`"),
  contactId: optional(id),
  from: optional(day).describe("On the caller's calendar"),
  until: optional(day).describe("That day is included"),
});
type Filters = z.output<typeof meetingFilters>;

/** The condition for `selectMeetings`, which adds the visibility rule. */
export async function matchMeetings(context: Context, filters: Filters): Promise<SQL> {
  const { db, actor } = context;
  const { show, q, attendee, contactId, from, until } = filters;
  const [now, timeZone] = [context.now(), timeZoneOf(context)];
  const endOf = (last: string): Date => instantIn(timeZone, last, "24:00");
  const today = dayIn(timeZone, now);
  const shown = {
    coming: allOf(stands, gt(meetings.endsAt, now)),
    today: allOf(stands, overlaps({ startsAt: instantIn(timeZone, today), endsAt: endOf(today) })),
    past: allOf(stands, lte(meetings.endsAt, now)),
    unrecorded: allOf(
      stands,
      lte(meetings.endsAt, now),
      isNull(meetings.outcome),
      isNotNull(meetings.contactId),
      isNull(contacts.archivedAt),
    ),
    cancelled: isNotNull(meetings.cancelledAt),
    standing: stands,
  };
  return allOf(
    shown[show ?? (from || until ? "standing" : "coming")],
    q
      ? or(holdsText(meetings.title, q), await matchContacts({ db, actor }, q, meetings.contactId))
      : undefined,
    attendee ? isAttendedBy([attendee === "me" ? actor.userId : attendee]) : undefined,
    contactId ? eq(meetings.contactId, contactId) : undefined,
    from ? gt(meetings.endsAt, instantIn(timeZone, from)) : undefined,
    until ? lt(meetings.startsAt, endOf(until)) : undefined,
  );
}

/** What is over comes latest first, and the rest soonest first. */
export const listMeetings = defineOperation({
  needs: "meetings:list",
  input: meetingFilters.extend(pagingFields),

  async run(context, input) {
    const { db, actor } = context;
    const where = await matchMeetings(context, input);
    const descending = input.show === "past" || input.show === "unrecorded" || input.show === "cancelled";
    const page = await paginate(db, {
      paging: input,
      order: { key: meetings.startsAt, id: meetings.id, descending },
      select: (within) => selectMeetings(db, actor, and(where, within)),
      placeOf: ({ meeting }) => [meeting.startsAt, meeting.id],
    });
    const now = context.now();
    return mapPage(page, (selected) => toMeetingView(selected, now));
  },
});

export const getMeeting = defineOperation({
  needs: "meetings:list",
  input: oneMeeting,
  run: (context, { meetingId }) => getMeetingView(context, meetingId),
});
