import { eq } from "drizzle-orm";
import ICAL from "ical.js";
import { notifications } from "~db/schema/notifications";
import { saveBookingRules } from "~/features/calendar/booking-rules.server";
import { db } from "./people";
import { drainPendingEvents } from "./worker";

/** Half-hour slots through the firm's hours, from two hours ahead. */
export const takeBookings = (adviser, rules = {}) =>
  saveBookingRules(adviser, {
    slotMinutes: 30,
    noticeHours: 2,
    horizonDays: 14,
    followsFirm: true,
    ...rules,
  });

/** Reads a calendar as another program would. */
export function readCalendar(text) {
  const calendar = new ICAL.Component(ICAL.parse(text));
  return calendar.getAllSubcomponents("vevent").map((component) => {
    const { uid, sequence, summary, location, description, startDate, organizer, attendees } = new ICAL.Event(
      component,
    );
    return {
      method: calendar.getFirstPropertyValue("method"),
      status: component.getFirstPropertyValue("status"),
      start: startDate.toString(),
      attendees: attendees.map((attendee) => attendee.getFirstValue().toLowerCase()),
      ...{ uid, sequence, summary, location, description, organizer },
    };
  });
}

/** What a user has been told under a rule, once the worker has caught up. */
export async function toldOf(user, rule) {
  await drainPendingEvents();
  const entries = await db
    .select()
    .from(notifications)
    .where(eq(notifications.userId, user.id))
    .orderBy(notifications.id);
  return entries.filter((entry) => entry.rule === rule).map(({ descriptions }) => descriptions.en);
}

export const refusedAt = (field, code) => ({ details: { fields: { [field]: { code } } } });
