import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDecimal, parseDecimal } from "./numbers";

test.each([
  ["2,5", "2.5"],
  ["2.5", "2.5"],
  [",5", "0.5"],
  ["0.500", "0.5"],
  ["1.500", "1500"],
  ["1.500.000", "1500000"],
  ["$ 1'500.000", "1500000"],
  ["1 500 000", "1500000"],
  ["1.250,50", "1250.5"],
  ["1,250.50", "1250.5"],
  ["1,500,000", "1500000"],
  ["-007", "-7"],
  ["-0,0", "0"],
])("a Colombian's %j is %s", (typed, read) => expect(parseDecimal(typed, "es-CO")).toBe(read));

test.each(["", "$", "dos", "1.50.000", "1,2,3", "1e5", "2 5", "5.", "1.500,"])("%j is no number", (typed) =>
  expect(parseDecimal(typed, "es-CO")).toBeNull(),
);

test("what could be either follows the locale", () => {
  expect(["es-CO", "en-CA"].map((locale) => parseDecimal("1.500", locale))).toEqual(["1500", "1.5"]);
});

test("whatever is shown is read back exactly, in any locale", () => {
  const locales = fc.constantFrom("es-CO", "es-ES", "es-MX", "en-CA", "fr-CA", "fr-FR", "de-CH");
  fc.assert(
    fc.property(
      fc.integer({ min: -1e12, max: 1e12 }),
      fc.constantFrom(1, 10, 100, 1000),
      locales,
      (units, scale, locale) => {
        const value = String(units / scale);
        expect(parseDecimal(formatDecimal(value, locale), locale)).toBe(value);
      },
    ),
  );
});
