import fc from "fast-check";
import { expect, test } from "vitest";
import { addEarlier, addLatest, amend, mergeLatest } from "./merge-messages";

const stretch = (from, until) =>
  Array.from({ length: until - from }, (_each, index) => ({ id: `${from + index}` }));

test("pages and arrivals that overlap in any way give each message once, in order", () => {
  const bounds = fc
    .array(fc.nat(30), { minLength: 4, maxLength: 4 })
    .map((each) => each.sort((one, other) => one - other));
  fc.assert(
    fc.property(bounds, ([first, pageStart, lower, higher]) => {
      const whole = stretch(first, higher + 1);
      expect(mergeLatest(stretch(first, lower + 1), stretch(pageStart, higher + 1))).toEqual(whole);
      expect(mergeLatest(whole, stretch(pageStart, lower + 1))).toEqual(whole);
      expect(addEarlier(stretch(pageStart, higher + 1), stretch(first, lower))).toEqual(whole);
      expect(stretch(pageStart, higher + 1).reduce(addLatest, stretch(first, lower))).toEqual(whole);
    }),
  );
});

test("a page beyond a gap replaces what is held", () => {
  expect(mergeLatest(stretch(0, 5), stretch(9, 12))).toEqual(stretch(9, 12));
});

test("an older copy never replaces a newer one", () => {
  const [older, newer] = [1, 2].map((revision) => ({ id: "a", revision }));
  expect([mergeLatest([newer], [older]), amend([newer], older), amend([older], newer)]).toEqual([
    [newer],
    [newer],
    [newer],
  ]);
});
