import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sum } from "~/platform/money";
import { monthlyDays, reschedule, spreadOver } from "./schedule";
import { amountOf, computeTotals } from "./totals";

const line = (unitPrice, taxRate, quantity = 1) => ({ unitPrice, taxRate, quantity });
const anyLine = fc.record({
  unitPrice: fc.bigInt(0n, 10n ** 12n),
  taxRate: fc.nat(10_000),
  quantity: fc.integer({ min: 1, max: 999 }),
});
const anyLines = fc.array(anyLine, { minLength: 1, maxLength: 8 });

describe("totals", () => {
  test("COP 9.800.000 plus 19% is COP 11.662.000", () => {
    expect(computeTotals([line(980_000_000n, 1900)], 0n, "COP")).toMatchObject({
      tax: 186_200_000n,
      total: 1_166_200_000n,
    });
  });

  test("tax is rounded once, and not line by line", () => {
    expect(computeTotals([line(10n, 500), line(10n, 500), line(10n, 500)], 0n, "CAD").tax).toBe(2n);
  });

  test("a discount is shared between a taxed line and an exempt one", () => {
    expect(computeTotals([line(30_000n, 1900), line(10_000n, 0)], 4000n, "CAD")).toMatchObject({
      tax: 5130n,
      total: 41_130n,
    });
  });

  test("do not depend on the order of lines, or on how a quantity is spread over them", () => {
    fc.assert(
      fc.property(anyLines, fc.nat(100), fc.constantFrom("COP", "CAD"), (lines, percent, currency) => {
        const discount = (sum(lines.map(amountOf)) * BigInt(percent)) / 100n;
        const spread = lines.toReversed().flatMap((each) => [
          { ...each, quantity: 1 },
          { ...each, quantity: each.quantity - 1 },
        ]);
        expect(computeTotals(spread, discount, currency)).toEqual(computeTotals(lines, discount, currency));
      }),
    );
  });

  test("never rise with the discount, and are nothing when all is discounted", () => {
    fc.assert(
      fc.property(anyLines, fc.nat(99), (lines, percent) => {
        const totalAt = (share) =>
          computeTotals(lines, (sum(lines.map(amountOf)) * BigInt(share)) / 100n, "COP").total;
        expect(totalAt(percent + 1)).toBeLessThanOrEqual(totalAt(percent));
        expect(totalAt(100)).toBe(0n);
      }),
    );
  });
});

test("monthly days keep their day of the month, through February and New Year", () => {
  expect(monthlyDays("2027-12-31", 4)).toEqual(["2027-12-31", "2028-01-31", "2028-02-29", "2028-03-31"]);
});

test("rescheduling keeps the total and every payment, and leaves owed exactly what was asked", () => {
  const anyStanding = fc.array(fc.tuple(fc.bigInt(100n, 10n ** 9n), fc.constantFrom(0n, 0n, 40n, 100n)), {
    minLength: 1,
    maxLength: 8,
  });
  fc.assert(
    fc.property(anyStanding, fc.integer({ min: 1, max: 12 }), (standing, count) => {
      const current = standing.map(([amount, percent], id) => ({
        id,
        dueOn: "2026-01-01",
        amount,
        paid: (amount * percent) / 100n,
      }));
      const dues = spreadOver(
        monthlyDays("2026-06-30", count),
        sum(current.map(({ amount, paid }) => amount - paid)),
        "CAD",
      );
      fc.pre(dues !== null);

      const schedule = reschedule(current, dues);
      const owed = schedule.map(({ id, dueOn, amount }) => ({
        dueOn,
        amount: amount - (current[id]?.paid ?? 0n),
      }));
      expect(sum(schedule.map(({ amount }) => amount))).toBe(sum(current.map(({ amount }) => amount)));
      expect(owed.filter(({ amount }) => amount !== 0n)).toEqual(dues);
      expect(schedule.map(({ id }) => id)).toEqual(
        expect.arrayContaining(current.filter(({ paid }) => paid > 0n).map(({ id }) => id)),
      );
    }),
  );
});
