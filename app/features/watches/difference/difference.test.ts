import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, isChange } from "./compare.server";
import { foldRows } from "./fold";
import { summarize } from "./summarize.server";

const compareTexts = (...versions) => compare(...versions.map((texts) => texts.map((text) => ({ text }))));
const tell = async (before, after) => summarize(await compareTexts(before, after)).split("\n");
const numbered = (count, word = "Line") =>
  Array.from({ length: count }, (_each, index) => `${word} ${index}`);

const without = (rows, side) =>
  rows
    .filter(({ kind }) => kind !== side)
    .map(({ pieces }) => pieces.flatMap(({ text, mark }) => (mark === side ? [] : text)).join(" "));

test("a difference holds both texts whole, and folding hides no change", async () => {
  const line = fc.array(fc.constantFrom("visa", "permit", "30", "45", "|"), { minLength: 1, maxLength: 4 });
  const text = fc.array(
    line.map((words) => words.join(" ")),
    { maxLength: 14 },
  );
  await fc.assert(
    fc.asyncProperty(text, text, text, async (shared, one, other) => {
      const [before, after] = [
        [...shared, ...one],
        [...shared, ...other],
      ];
      const rows = await compareTexts(before, after);
      expect([without(rows, "added"), without(rows, "removed")]).toEqual([before, after]);
      expect(rows.some(isChange)).toBe(one.join() !== other.join());

      const runs = foldRows(rows);
      expect(runs.flatMap((run) => run.rows)).toEqual(rows);
      expect(runs.filter((run) => run.isFolded && run.rows.some(isChange))).toEqual([]);
    }),
  );
});

test("a row is paired with its own new self, though its neighbours come and go", async () => {
  const before = ["Work permit | 90 days", "Study permit | 1,250 days", "Offices close on Friday"];
  const after = ["Study permit | 1,300 days", "Citizenship | 8 months"];
  expect(await tell(before, after)).toEqual([
    "− Work permit | 90 days",
    "Study permit | [1,250 → 1,300] days",
    "− Offices close on Friday",
    "+ Citizenship | 8 months",
  ]);
});

test("a summary keeps to five changes, and to the words around each", async () => {
  const filler = "so ".repeat(200).trim();
  expect(await tell([`${filler} open ${filler}`], [`${filler} not open ${filler}`])).toEqual([
    "… so so so so so so so so [+ not] open so so so so so so so …",
  ]);
  expect(await tell([], numbered(8))).toEqual([...numbered(5, "+ Line"), "… (+3)"]);
});

test("a page that was rewritten whole still has every line in its difference", async () => {
  const [before, after] = [numbered(3000, "Old line"), numbered(3000, "New line")];
  const rows = await compareTexts(before, after);
  expect([without(rows, "added"), without(rows, "removed")]).toEqual([before, after]);
});

test("what is far from a change is folded", async () => {
  const runs = foldRows(await compareTexts(numbered(12), numbered(12).with(8, "Other")));
  expect(runs.map(({ isFolded, rows }) => [isFolded, rows.length])).toEqual([
    [true, 6],
    [false, 6],
    [false, 1],
  ]);
});
