import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readAmount, readPercent } from "./input/money.server";
import { coinOf, divideToCoin, formatMoney, splitEvenly, sum, toDecimal, toMinorUnits } from "./money";

const anyCurrency = fc.constantFrom("COP", "CAD", "CLP", "KWD");
const anyAmount = fc.bigInt(0n, 10n ** 11n);
const pesos = { currency: "COP", locale: "es-CO" };

function reasonOf(read) {
  try {
    return read();
  } catch (refusal) {
    return refusal.details.fields.price.code;
  }
}

describe("an amount", () => {
  test.each([
    ["1.250,50", 125_050n],
    ["1250,5", 125_050n],
    ["1250.50", 125_050n],
    [1250.5, 125_050n],
    ["9.800.000", 980_000_000n],
    ["$ 9'800.000", 980_000_000n],
    ["cop 1.500", 150_000n],
    ["USD 20", "input.number"],
    ["mil", "input.number"],
    ["1,255", "input.tooPrecise"],
    ["-5", "input.tooSmall"],
    ["999.999.999.999", "input.tooLarge"],
  ])("typed as %s under es-CO is %s", (typed, expected) => {
    expect(reasonOf(() => readAmount("price", typed, pesos))).toBe(expected);
  });

  test("is read back from how it is shown, in any currency and locale", () => {
    const anyLocale = fc.constantFrom("es-CO", "en-CA", "fr-CA", "es-MX");
    fc.assert(
      fc.property(anyAmount, anyCurrency, anyLocale, (amount, currency, locale) => {
        expect(readAmount("price", formatMoney(amount, currency, locale), { currency, locale })).toBe(amount);
      }),
    );
  });

  test("travels as a decimal without losing a digit, far beyond what a float holds", () => {
    fc.assert(
      fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n), anyCurrency, (amount, currency) => {
        expect(toMinorUnits(toDecimal(amount, currency), currency)).toBe(amount);
      }),
    );
  });

  test("shows centavos only when it has some", () => {
    const shown = [980_000_000n, 125_050n].map((amount) => formatMoney(amount, "COP", "es-CO"));
    expect(shown).toEqual(["COP\u00a09.800.000", "COP\u00a01.250,50"]);
    expect(formatMoney(23_500n, "CAD", "en-CA")).toBe("CAD\u00a0235.00");
  });
});

test("a rate is read with or without its sign", () => {
  expect(["19", "19 %", "14,98", 5].map((typed) => readPercent("rate", typed, "es-CO"))).toEqual([
    1900, 1900, 1498, 500,
  ]);
});

test("a quotient is a whole number of coins, and at most half a coin from the truth", () => {
  fc.assert(
    fc.property(anyAmount, fc.bigInt(1n, 10n ** 6n), fc.constantFrom(1n, 100n), (dividend, divisor, coin) => {
      const quotient = divideToCoin(dividend, divisor, coin);
      const twiceTheError = 2n * (quotient * divisor - dividend);
      expect(quotient % coin).toBe(0n);
      expect(twiceTheError).toBeGreaterThan(-divisor * coin);
      expect(twiceTheError).toBeLessThanOrEqual(divisor * coin);
    }),
  );
});

describe("an even split", () => {
  test("of COP 1.000.000 in three is whole pesos", () => {
    expect(splitEvenly(100_000_000n, 3, "COP")).toEqual([33_333_300n, 33_333_300n, 33_333_400n]);
  });

  test("adds up exactly, and differs only in its last part", () => {
    fc.assert(
      fc.property(
        fc.bigInt(6000n, 10n ** 15n),
        fc.integer({ min: 1, max: 60 }),
        anyCurrency,
        (total, count, currency) => {
          const parts = splitEvenly(total, count, currency);
          const equalParts = parts.slice(0, -1);
          expect([parts.length, sum(parts)]).toEqual([count, total]);
          expect(equalParts.filter((part) => part !== parts[0] || part % coinOf(currency) !== 0n)).toEqual(
            [],
          );
          expect(parts.at(-1) - parts[0]).toBeLessThan(BigInt(count) * coinOf(currency));
        },
      ),
    );
  });

  test("has no part of nothing", () => {
    expect([splitEvenly(200n, 3, "COP"), splitEvenly(0n, 1, "CAD")]).toEqual([null, null]);
  });
});
