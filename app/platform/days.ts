/** A calendar day as `YYYY-MM-DD`. It has no time, so it never passes through a time zone. */
export type Day = string;

const isoDay = /^(?<year>\d{4})-(?<month>\d{2})-(?<day>\d{2})$/;
const typedDay = /^(?<day>\d{1,2})[/.\- ](?<month>\d{1,2})[/.\- ](?<year>\d{4})$/;
// A phone's numeric keypad has no slash.
const packedDay = /^(?<day>\d{2})(?<month>\d{2})(?<year>\d{4})$/;

const millisecondsInDay = 86_400_000;
const toDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);

/** Reads `15/02/1997` as people type it, or `1997-02-15` as programs send it. */
export function parseDay(text: string): Day | null {
  const parts = (isoDay.exec(text) ?? typedDay.exec(text) ?? packedDay.exec(text))?.groups;
  if (!parts) return null;

  const day = [parts.year, parts.month?.padStart(2, "0"), parts.day?.padStart(2, "0")].join("-");
  const time = Date.parse(day);
  // Date.parse turns 30 February into a day of March, so only a day that survives the trip is real.
  return day >= "1900" && day < "2200" && !Number.isNaN(time) && toDay(time) === day ? day : null;
}

export const formatDay = (day: Day): string => day.split("-").reverse().join("/");

export const addDays = (day: Day, days: number): Day => toDay(Date.parse(day) + days * millisecondsInDay);

const calendars = new Map<string, Intl.DateTimeFormat>();

/** The day on the wall calendar of a time zone at that instant. */
export function dayIn(timeZone: string, instant: Date): Day {
  // Swedish writes dates as ISO 8601 does.
  const calendar = calendars.get(timeZone) ?? new Intl.DateTimeFormat("sv", { timeZone });
  calendars.set(timeZone, calendar);
  return calendar.format(instant);
}

export const minutesFrom = (instant: Date, minutes: number): Date =>
  new Date(instant.getTime() + minutes * 60_000);

export const daysFrom = (instant: Date, days: number): Date =>
  new Date(instant.getTime() + days * millisecondsInDay);
