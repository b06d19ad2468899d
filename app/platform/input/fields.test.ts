import { expect, test } from "vitest";
import { wholeNumber } from "./fields.server";

test("a whole number may be typed with its thousands marked, and not with a fraction", () => {
  const read = (typed) => wholeNumber(0).safeParse(typed).data;
  expect(["1.000", "1,200", "2.000.000", "12", 7].map(read)).toEqual([1000, 1200, 2_000_000, 12, 7]);
  expect(["1.5", "0.500", "mil"].map(read)).toEqual([undefined, undefined, undefined]);
});
