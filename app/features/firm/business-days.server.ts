import { between } from "drizzle-orm";
import { holidays, type OpeningHours } from "~db/schema/firm";
import type { Visit } from "~/access/operation.server";
import { addDays, dayIn, type Day } from "~/platform/days";
import { instantIn } from "~/platform/wall-clock";
import { listDays, weekdayOf } from "~/platform/weeks";
import { listPublicHolidays } from "./public-holidays.server";

type Asker = Pick<Visit, "db" | "firm" | "language">;

/** The name of each day on which the firm closes for a holiday, its own or its country's. Both ends count. */
export async function findHolidays(asker: Asker, from: Day, until: Day): Promise<Map<Day, string>> {
  const { db, firm, language } = asker;
  const own = await db
    .select()
    .from(holidays)
    .where(between(holidays.day, from, until));
  const national = await listPublicHolidays(firm.holidayCountry, from, until, language);
  return new Map([...national, ...own].map(({ day, name }) => [day, name]));
}

/** The day that ends so many business days, counted from the next. Null for a firm that is never open. */
export async function addBusinessDays(asker: Asker, start: Day, count: number): Promise<Day | null> {
  const openWeekdays = new Set(asker.firm.businessHours.map(({ weekday }) => weekday));
  if (openWeekdays.size === 0) return null;

  // The holidays in one stretch say how many days are still to be counted in the next.
  const [from, until] = [addDays(start, 1), addDays(start, 7 * Math.ceil(count / openWeekdays.size))];
  const closed = await findHolidays(asker, from, until);
  const open = listDays(from, until).filter((day) => openWeekdays.has(weekdayOf(day)) && !closed.has(day));
  return open[count - 1] ?? addBusinessDays(asker, until, count - open.length);
}

/** The first instant of that day, from `from` on, that falls within the hours. */
export function findOpeningOn(hours: OpeningHours[], timeZone: string, day: Day, from: Date): Date | null {
  const stretch = hours.find(
    ({ weekday, until }) => weekday === weekdayOf(day) && instantIn(timeZone, day, until) > from,
  );
  return stretch
    ? new Date(Math.max(from.getTime(), instantIn(timeZone, day, stretch.from).getTime()))
    : null;
}

const daysSearched = 60;

/** The first instant, from this one on, at which the firm is open. Null if that is not within two months. */
export async function findOpening(asker: Asker, from: Date): Promise<Date | null> {
  const { timeZone, businessHours } = asker.firm;
  const first = dayIn(timeZone, from);
  const last = addDays(first, daysSearched);
  const closed = await findHolidays(asker, first, last);

  for (const day of listDays(first, last).filter((each) => !closed.has(each))) {
    const opening = findOpeningOn(businessHours, timeZone, day, from);
    if (opening) return opening;
  }
  return null;
}
