import { TZDate, tzOffset } from "@date-fns/tz";
import type { Day } from "./days";

/** A time of day as `HH:MM`. Like a day, it means no instant until a time zone is named. */
export type Time = string;

const typedTime = /^(?<hour>\d{1,2})(?:[:.h]?(?<minute>[0-5]\d)|h)?(?:(?<half>[ap])\.?m\.?)?$/;

/** Reads `8`, `8:30`, `8h30` or `2:30 p. m.`. The end of the day is `24:00`. */
export function parseTime(typed: string): Time | null {
  const { hour, minute = "00", half } = typedTime.exec(typed.toLowerCase().replace(/\s/g, ""))?.groups ?? {};
  if (hour === undefined || (half && (Number(hour) < 1 || Number(hour) > 12))) return null;
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  const time = `${String(hours).padStart(2, "0")}:${minute}`;
  return time <= "24:00" ? time : null;
}

export const toMinutes = (time: Time): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

export const toTime = (minutes: number): Time => new Date(minutes * 60_000).toISOString().slice(11, 16);

/** What the calendar and the clock on a wall of that time zone show at an instant. */
export function wallClockIn(timeZone: string, instant: Date): { day: Day; time: Time } {
  const shown = new Date(instant.getTime() + tzOffset(timeZone, instant) * 60_000).toISOString();
  return { day: shown.slice(0, 10), time: shown.slice(11, 16) };
}

/** The other way round. A time that a clock change skips gives the instant an hour on. */
export function instantIn(timeZone: string, day: Day, time: Time = "00:00"): Date {
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  return new Date(new TZDate(year, month - 1, date, 0, toMinutes(time), timeZone).getTime());
}

export const cityOf = (timeZone: string): string =>
  timeZone.slice(timeZone.lastIndexOf("/") + 1).replaceAll("_", " ");
