import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, dayIn } from "./days";
import { instantIn, parseTime, toMinutes, toTime, wallClockIn } from "./wall-clock";
import { daysBetween, firstOfMonth, listDays, mondayOf, weekdayOf } from "./weeks";

const anyDay = fc.integer({ min: 0, max: 4000 }).map((days) => addDays("2024-01-01", days));
const anyZone = fc.constantFrom(
  "America/Bogota",
  "America/Toronto",
  "America/Santiago",
  "Asia/Katmandu",
  "UTC",
);

test("an instant comes back from its wall clock, but for the hour that happens twice", () => {
  fc.assert(
    fc.property(anyZone, anyDay, fc.integer({ min: 0, max: 1439 }), (zone, day, minutes) => {
      const instant = instantIn("UTC", day, toTime(minutes));
      const shown = wallClockIn(zone, instant);
      const back = instantIn(zone, shown.day, shown.time);
      expect(shown.day).toBe(dayIn(zone, instant));
      expect(wallClockIn(zone, back)).toEqual(shown);
      expect([0, 3_600_000]).toContain(Math.abs(back - instant));
    }),
  );
});

test("a day ends where the next begins, even when clocks change in it", () => {
  const lengthOf = (day) => instantIn("America/Toronto", day, "24:00") - instantIn("America/Toronto", day);
  expect(["2026-03-07", "2026-03-08", "2026-11-01"].map((day) => lengthOf(day) / 3_600_000)).toEqual([
    24, 23, 25,
  ]);
});

test("a time is read as people write it", () => {
  expect(["9", "9:05", "14h30", "2:30 P. M.", "12 am"].map(parseTime)).toEqual([
    "09:00",
    "09:05",
    "14:30",
    "14:30",
    "00:00",
  ]);
  expect(["", "25:00", "9:60", "13 pm", "noon"].map(parseTime)).toEqual([null, null, null, null, null]);
  fc.assert(fc.property(fc.nat(1439), (minutes) => toMinutes(parseTime(toTime(minutes))) === minutes));
});

test("every day is in the week of its Monday, and in the month of its first", () => {
  fc.assert(
    fc.property(anyDay, (day) => {
      expect(weekdayOf(mondayOf(day))).toBe(1);
      expect(daysBetween(mondayOf(day), day)).toBe(weekdayOf(day) - 1);
      expect(listDays(firstOfMonth(day), day)).toHaveLength(Number(day.slice(8)));
      expect(addDays(firstOfMonth(day, 1), -1).slice(0, 7)).toBe(day.slice(0, 7));
    }),
  );
});
