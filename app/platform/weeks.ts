import { addDays, type Day } from "./days";

/** 1 is Monday, and 7 is Sunday. */
export const weekdayOf = (day: Day): number => new Date(day).getUTCDay() || 7;

export const mondayOf = (day: Day): Day => addDays(day, 1 - weekdayOf(day));

export const daysBetween = (from: Day, until: Day): number =>
  (Date.parse(until) - Date.parse(from)) / 86_400_000;

/** Both ends are included. */
export const listDays = (from: Day, until: Day): Day[] =>
  Array.from({ length: daysBetween(from, until) + 1 }, (_each, index) => addDays(from, index));

/** The first day of that day's month, or of one some months away. */
export function firstOfMonth(day: Day, monthsAway = 0): Day {
  const [year = 0, month = 1] = day.split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 + monthsAway)).toISOString().slice(0, 10);
}
