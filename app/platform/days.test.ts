import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, dayIn, formatDay, parseDay } from "./days";

const anyDay = fc
  .date({ min: new Date("1900-01-01"), max: new Date("2150-01-01"), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));

test("a day survives being shown and typed back, with any separator", () => {
  fc.assert(
    fc.property(anyDay, fc.constantFrom("/", "-", ".", " ", ""), (day, separator) => {
      expect(parseDay(formatDay(day).replaceAll("/", separator))).toBe(day);
      expect(parseDay(day)).toBe(day);
    }),
  );
});

test("adding days can be undone, and keeps their order", () => {
  fc.assert(
    fc.property(anyDay, fc.integer({ min: 1, max: 5000 }), (day, days) => {
      expect(addDays(addDays(day, days), -days)).toBe(day);
      expect(addDays(day, days) > day).toBe(true);
    }),
  );
});

test.each([
  "30/02/1997",
  "1997-02-29",
  "02/15/1997",
  "15/02/97",
  "0001-01-01",
  "1997-02-15T00:00:00Z",
  "ayer",
  "",
])("%s is not a day", (text) => {
  expect(parseDay(text)).toBeNull();
});

test("the day and the month need no leading zero", () => {
  expect(parseDay("5/2/1997")).toBe("1997-02-05");
});

test("late evening in Bogotá is still the day before UTC's", () => {
  expect(dayIn("America/Bogota", new Date("2026-03-11T03:00:00Z"))).toBe("2026-03-10");
});
