import { and, eq } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { bookingRules } from "~db/schema/meetings";
import { users } from "~db/schema/users";
import { ownContactId } from "~/access/actor";
import { staffHolds } from "~/access/load-actor.server";
import type { Context } from "~/access/operation.server";
import { seesContact } from "~/access/visibility.server";
import { findHolidays } from "~/features/firm/business-days.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { dayIn, daysFrom, minutesFrom } from "~/platform/days";
import { listBusy } from "../clashes.server";
import { listSlots } from "./slots";

/**
 * Whom a lead or a customer can book: their own adviser, or when that one takes no bookings, anyone who does
 * and sees them. A meeting that is being moved keeps its host.
 */
export async function listHosts({ db, actor }: Context, keptId?: string) {
  const contactId = ownContactId(actor);
  const bookable = await db
    .select({
      id: users.id,
      name: users.name,
      timeZone: users.timeZone,
      rules: bookingRules,
      adviserId: contacts.assignedTo,
    })
    .from(bookingRules)
    .innerJoin(users, eq(users.id, bookingRules.userId))
    .innerJoin(contacts, eq(contacts.id, contactId))
    .where(and(isActiveStaff, staffHolds("meetings:list"), seesContact(contactId)))
    .orderBy(users.name);
  const preferred = bookable.filter(({ id, adviserId }) => id === (keptId ?? adviserId));
  return keptId || preferred.length > 0 ? preferred : bookable;
}

export type Host = Awaited<ReturnType<typeof listHosts>>[number];

/** Only starts leave here, so a taken slot looks just like an hour that was never offered. */
export async function listFreeSlots(context: Context, { id, rules, ...host }: Host, exceptId?: string) {
  const { db, actor, firm } = context;
  const now = context.now();
  const window = {
    startsAt: minutesFrom(now, rules.noticeHours * 60),
    endsAt: daysFrom(now, rules.horizonDays),
  };
  const timeZone = (rules.hours && host.timeZone) ?? firm.timeZone;
  const holidays = await findHolidays(context, dayIn(timeZone, now), dayIn(timeZone, window.endsAt));
  const busy = await listBusy(db, {
    userIds: [id],
    contactId: ownContactId(actor),
    startsAt: window.startsAt,
    endsAt: minutesFrom(window.endsAt, rules.slotMinutes),
    exceptId,
  });
  const hours = rules.hours ?? firm.businessHours;
  return listSlots(
    { hours, timeZone, slotMinutes: rules.slotMinutes, isHoliday: (day) => holidays.has(day), busy },
    window,
  );
}
