import fc from "fast-check";
import { expect, test } from "vitest";
import { slicePage, sliceSize } from "./slice";

const listOf = (length) => [...Array(length).keys()];

test("turning the pages shows each row once, in order", () => {
  fc.assert(
    fc.property(fc.nat(3 * sliceSize + 1), (length) => {
      const pages = [slicePage(listOf(length))];
      while (pages.at(-1).next !== null) pages.push(slicePage(listOf(length), pages.length));

      expect(pages.flatMap(({ content }) => content)).toEqual(listOf(length));
      expect(pages.map(({ previous }) => previous !== null)).toEqual(pages.map(({ number }) => number > 0));
    }),
    { examples: [[0], [sliceSize], [sliceSize + 1]] },
  );
});

test("a page that has gone gives way to the last one", () => {
  expect(slicePage(listOf(sliceSize + 1), 7)).toMatchObject({ number: 1, content: [sliceSize], next: null });
  expect(slicePage([], 7)).toMatchObject({ number: 0, content: [] });
});
