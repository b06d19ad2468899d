/** A moment is typed as a day and a time, on some time zone's clock. */
import { z } from "zod";
import { formatDay, parseDay, type Day } from "../days";
import { invalidField } from "../refusal";
import { toListedName } from "../time-zones.server";
import { cityOf, instantIn, parseTime, wallClockIn, type Time } from "../wall-clock";
import { failWith, text, timeZone } from "./fields.server";

export const time = z
  .string()
  .trim()
  .min(1, { abort: true })
  .refine((value) => (parseTime(value) ?? "24:00") < "24:00", { ...failWith("calendar.time"), abort: true })
  .overwrite((value) => parseTime(value) ?? value)
  .describe("HH:MM");

/** Browsers and programs know some zones by other names than the pickers do. */
export const timeZoneByAnyName = text(100).overwrite(toListedName).pipe(timeZone);

/** Refuses a time that the zone's clocks skip on that day, rather than guess at another. */
export function requireInstant(zone: string, day: Day, typed: Time, field: string): Date {
  const instant = instantIn(zone, day, typed);
  if (wallClockIn(zone, instant).time === typed) return instant;
  throw invalidField(field, "calendar.skippedTime", { time: typed, day: formatDay(day), city: cityOf(zone) });
}

/** As a program sends one. A bare day is noon in UTC, which is that same day nearly everywhere. */
export const isoInstant = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()])
  .refine((value) => parseDay(value.slice(0, 10)) !== null, failWith("input.day"))
  .transform((value) => new Date(value.includes("T") ? value : `${value}T12:00:00Z`));

/** A due date that a form shows as a day: noon of the day typed, unless that is the day it already had. */
export function chooseDueDate(
  zone: string,
  typed: Day | null | undefined,
  current: Date | null,
): Date | null {
  if (typed === undefined || (current && typed === wallClockIn(zone, current).day)) return current;
  return typed === null ? null : instantIn(zone, typed, "12:00");
}
