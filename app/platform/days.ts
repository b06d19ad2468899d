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

/** Whole years lived. Someone born on 29 February turns a year older on 1 March when there is no 29th. */
export const ageOn = (birth: Day, day: Day): number =>
  Number(day.slice(0, 4)) - Number(birth.slice(0, 4)) - (day.slice(5) < birth.slice(5) ? 1 : 0);

export const birthdayAt = (birth: Day, age: number): Day => {
  const [year = 0, month = 1, day] = birth.split("-").map(Number);
  return toDay(Date.UTC(year + age, month - 1, day));
};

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
