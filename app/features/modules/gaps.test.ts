import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "~/platform/days";
import { findGaps } from "./gaps";

const dayAt = (offset) => addDays("2023-12-15", offset);
const daysIn = (from, to) => (from > to ? [] : [from, ...daysIn(addDays(from, 1), to)]);
const today = dayAt(70);
const spans = fc.array(
  fc.tuple(fc.nat(90), fc.option(fc.nat(15))).map(([start, length]) => ({
    start: dayAt(start),
    end: length === null ? undefined : dayAt(start + length),
  })),
  { maxLength: 8 },
);
const settings = { seed: 2026, numRuns: 200 };

test("a gap is named by its first and last days, and the day after is no gap", () => {
  const jobs = [
    { start: "2020-03-02" },
    { start: "2018-01-01", end: "2018-12-31" },
    { start: "2019-01-01", end: "2020-02-28" },
    { start: "2019-05-01", end: "2019-06-01" },
  ];
  expect(findGaps(jobs, today)).toEqual([{ from: "2020-02-29", to: "2020-03-01" }]);
});

test("the gaps hold exactly the days between the spans that none covers", () => {
  fc.assert(
    fc.property(spans, (given) => {
      const covered = given.flatMap(({ start, end = today }) => [start, ...daysIn(start, end)]).sort();
      const between = given.length > 0 ? daysIn(covered[0], covered.at(-1)) : [];
      expect(findGaps(given, today).flatMap(({ from, to }) => daysIn(from, to))).toEqual(
        between.filter((day) => !covered.includes(day)),
      );
    }),
    settings,
  );
});

test("no gap is empty or touches the next, and filling them leaves none", () => {
  fc.assert(
    fc.property(spans, (given) => {
      const gaps = findGaps(given, today);
      expect(
        gaps.filter(({ from, to }, index) => from > to || gaps[index + 1]?.from <= addDays(to, 1)),
      ).toEqual([]);
      expect(findGaps([...given, ...gaps.map(({ from, to }) => ({ start: from, end: to }))], today)).toEqual(
        [],
      );
    }),
    settings,
  );
});
