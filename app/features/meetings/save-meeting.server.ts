import { and, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { users } from "~db/schema/users";
import { staffHolds } from "~/access/load-actor.server";
import { defineOperation } from "~/access/operation.server";
import { timeZoneOf } from "~/access/time-zone.server";
import { seesContact } from "~/access/visibility.server";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { day, failWith, flag, id, listOf, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { requireInstant, time, timeZoneByAnyName } from "~/platform/input/moments.server";
import { conflict, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { wallClockIn } from "~/platform/wall-clock";
import { requireNoClash } from "./clashes.server";
import {
  changeMeeting,
  lengthOf,
  lockCalendars,
  longestMinutes,
  oneMeeting,
  spanOf,
  staffOf,
  type Meeting,
  type Span,
} from "./records.server";
import { getMeetingView } from "./views.server";
import { insertMeeting, reviseMeeting } from "./write-meeting.server";

const webAddress = z
  .string()
  .regex(/^https?:\/\/\S+$/i)
  .pipe(z.url());

/** Google Meet shows its links with no scheme, and people copy them so. */
const addScheme = (typed: string): string =>
  /^([\w-]+\.)+[a-z]{2,}\//i.test(typed) ? `https://${typed}` : typed;

export const venueFields = {
  place: optional(text(300)),
  videoUrl: optional(
    text(1000)
      .overwrite(addScheme)
      .refine((value) => webAddress.safeParse(value).success, failWith("meetings.videoUrl")),
  ),
};

const meetingFields = z.object({
  title: text(200),
  day,
  time,
  minutes: wholeNumber(5, longestMinutes),
  timeZone: optional(timeZoneByAnyName).describe("The clock of `day` and `time`. By default, the caller's"),
  hostId: id.optional().describe("By default, the caller"),
  attendeeIds: listOf(id, 50).optional(),
  contactTimeZone: optional(timeZoneByAnyName).describe("The clock of the contact's mails"),
  ...venueFields,
  agenda: optional(text(5000)).describe("The contact reads this too"),
  reminderMinutes: optional(wholeNumber(1, 7 * 24 * 60)),
  despiteClash: flag.describe("Without it, a time at which someone is busy is a 409"),
});

export const scheduleMeeting = defineOperation({
  needs: ["meetings:list", "meetings:update"],
  input: meetingFields.extend({ contactId: optional(id) }),

  run: (context, input) =>
    transact(context.db, async (tx) => {
      const { title, contactId = null, hostId = context.actor.userId, attendeeIds = [] } = input;
      const {
        place = null,
        videoUrl = null,
        agenda = null,
        reminderMinutes = null,
        contactTimeZone = null,
      } = input;
      if (contactId) requireNotArchived(await lockVisibleContact(tx, context.actor, contactId));
      const timeZone = input.timeZone ?? timeZoneOf(context);
      const span = spanOf(requireInstant(timeZone, input.day, input.time, "time"), input.minutes);
      const people = { hostId, attendeeIds, contactId };
      await requireInvitable(tx, people, staffOf(people));

      await lockCalendars(tx);
      if (!input.despiteClash)
        await requireNoClash(tx, context, { ...span, contactId, userIds: staffOf(people) }, timeZone);
      const details = {
        title,
        place,
        videoUrl,
        agenda,
        reminderMinutes,
        contactTimeZone,
        isSelfBooked: false,
      };
      const meeting = await insertMeeting(tx, context, { ...details, ...people, ...span });
      return getMeetingView({ ...context, db: tx }, meeting.id);
    }),
});

/** A field that is left out stays as it is, and a blank one is cleared. */
export const updateMeeting = defineOperation({
  needs: ["meetings:list", "meetings:update"],
  input: oneMeeting.extend(meetingFields.partial().shape),

  run: (
    context,
    { meetingId, day: typedDay, time: typedTime, minutes, timeZone: zone, despiteClash, ...details },
  ) =>
    changeMeeting(context, meetingId, async (tx, before, contact) => {
      if (contact) requireNotArchived(contact);
      if (before.cancelledAt) throw conflict("meetings.cancelled");
      const timeZone = zone ?? timeZoneOf(context);
      const span = chooseSpan(before, timeZone, { day: typedDay, time: typedTime, minutes });
      const given = Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));
      const after = { ...before, ...given, ...span };

      const isMoved = +span.startsAt !== +before.startsAt || +span.endsAt !== +before.endsAt;
      if (isMoved && before.outcome && span.startsAt > context.now())
        throw invalidField("day", "meetings.hasOutcome");
      const joined = staffOf(after).filter((userId) => !staffOf(before).includes(userId));
      await requireInvitable(tx, after, joined);
      // A clash that was accepted is not raised again by a change of something else.
      const claimed = isMoved
        ? { userIds: staffOf(after), contactId: before.contactId }
        : { userIds: joined, contactId: null };
      if (!despiteClash)
        await requireNoClash(tx, context, { ...span, ...claimed, exceptId: meetingId }, timeZone);

      await reviseMeeting(tx, context, before, after);
      return getMeetingView({ ...context, db: tx }, meetingId);
    }),
});

function chooseSpan(
  before: Span,
  timeZone: string,
  typed: { day?: string; time?: string; minutes?: number },
): Span {
  const shown = wallClockIn(timeZone, before.startsAt);
  const { day: newDay = shown.day, time: newTime = shown.time, minutes = lengthOf(before) } = typed;
  // When clocks go back a time names two instants, and an untouched one must keep its own.
  const isUntouched = newDay === shown.day && newTime === shown.time;
  return spanOf(isUntouched ? before.startsAt : requireInstant(timeZone, newDay, newTime, "time"), minutes);
}

/** An invitation names the contact, so it goes only to colleagues who could open the meeting. */
async function requireInvitable(
  tx: Transaction,
  { hostId, contactId }: Pick<Meeting, "hostId" | "contactId">,
  userIds: string[],
): Promise<void> {
  const colleagues = await tx
    .select({
      id: users.id,
      name: users.name,
      seesMeetings: sql<boolean>`${staffHolds("meetings:list")}`,
      seesIt: sql<boolean>`${contactId ? seesContact(contactId) : sql`true`} is true`,
    })
    .from(users)
    .where(and(inArray(users.id, userIds), isActiveStaff));

  for (const userId of userIds) {
    const field = userId === hostId ? "hostId" : "attendeeIds";
    const colleague = colleagues.find((each) => each.id === userId);
    if (!colleague) throw invalidField(field, "auth.unknownColleague");
    if (!colleague.seesMeetings)
      throw invalidField(field, "meetings.cannotSeeMeetings", { name: colleague.name });
    if (!colleague.seesIt) throw invalidField(field, "meetings.cannotSeeContact", { name: colleague.name });
  }
}
