import type { OpeningHours } from "~db/schema/firm";
import { dayIn, minutesFrom, type Day } from "~/platform/days";
import { instantIn } from "~/platform/wall-clock";
import { listDays, weekdayOf } from "~/platform/weeks";

interface Span {
  startsAt: Date;
  endsAt: Date;
}

interface Availability {
  hours: OpeningHours[];
  /** The clock that the hours and the holidays are on. */
  timeZone: string;
  slotMinutes: number;
  isHoliday: (day: Day) => boolean;
  busy: Span[];
}

/** The starts of the free slots within a window. Each stretch of hours is cut into slots from its own start. */
export function listSlots(
  { hours, timeZone, slotMinutes, isHoliday, busy }: Availability,
  window: Span,
): Date[] {
  const days = listDays(dayIn(timeZone, window.startsAt), dayIn(timeZone, window.endsAt));
  const isFree = (start: Date): boolean => {
    const end = minutesFrom(start, slotMinutes);
    return !busy.some(({ startsAt, endsAt }) => startsAt < end && endsAt > start);
  };

  function cut(day: Day, { from, until }: OpeningHours): Date[] {
    const opens = instantIn(timeZone, day, from);
    const minutes = (instantIn(timeZone, day, until).getTime() - opens.getTime()) / 60_000;
    const length = Math.floor(minutes / slotMinutes);
    return Array.from({ length }, (_each, index) => minutesFrom(opens, index * slotMinutes));
  }

  return days
    .filter((day) => !isHoliday(day))
    .flatMap((day) =>
      hours.filter(({ weekday }) => weekday === weekdayOf(day)).flatMap((each) => cut(day, each)),
    )
    .filter((start) => start >= window.startsAt && start < window.endsAt && isFree(start));
}
