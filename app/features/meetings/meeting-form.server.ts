import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { meetings } from "~db/schema/meetings";
import { users } from "~db/schema/users";
import { staffHolds } from "~/access/load-actor.server";
import { defineOperation } from "~/access/operation.server";
import { timeZoneOf } from "~/access/time-zone.server";
import { seesContact } from "~/access/visibility.server";
import { chooseContact } from "~/features/contacts/choose-contact.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { minutesFrom } from "~/platform/days";
import { anyText, day, id, optional } from "~/platform/input/fields.server";
import { time } from "~/platform/input/moments.server";
import { found } from "~/platform/refusal";
import { listTimeZones } from "~/platform/time-zones.server";
import { wallClockIn } from "~/platform/wall-clock";
import { findContactZone } from "./guests.server";
import { lengthOf } from "./records.server";
import { selectMeetings, toMeetingView } from "./views.server";

/** What the form of a new meeting offers, or with `meetingId` that of an existing one. */
export const getMeetingForm = defineOperation({
  needs: ["meetings:list", "meetings:update"],
  input: z.object({
    meetingId: optional(id),
    contactId: optional(id),
    find: optional(anyText(200)),
    day: optional(day),
    time: optional(time),
  }),

  async run(context, { meetingId, ...input }) {
    const { db, actor, firm } = context;
    const [now, timeZone] = [context.now(), timeZoneOf(context)];
    const selected = meetingId ? found(await selectMeetings(db, actor, eq(meetings.id, meetingId))) : null;
    const meeting = selected && toMeetingView(selected, now);
    const contact = meeting
      ? { isOpen: false, chosen: meeting.contact, matches: null }
      : await chooseContact(context, input);
    const contactId = contact.chosen?.id;

    const invitable = await db
      .select({ id: users.id, name: users.name })
      .from(users)
      .where(and(isActiveStaff, staffHolds("meetings:list"), contactId ? seesContact(contactId) : undefined))
      .orderBy(users.name);
    const present = meeting ? [meeting.host, ...meeting.attendees] : [];
    const next = wallClockIn(timeZone, minutesFrom(now, 60));

    return {
      meeting,
      contact,
      timeZone,
      timeZones: listTimeZones(context.language),
      contactTimeZone:
        meeting?.contactTimeZone ?? (contactId ? await findContactZone(db, firm, contactId) : null),
      colleagues: [...new Map([...invitable, ...present].map((user) => [user.id, user])).values()],
      start: selected
        ? wallClockIn(timeZone, selected.meeting.startsAt)
        : { day: input.day ?? next.day, time: input.time ?? `${next.time.slice(0, 2)}:00` },
      minutes: selected ? lengthOf(selected.meeting) : 30,
    };
  },
});
