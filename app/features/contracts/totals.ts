import { coinOf, divideToCoin, sum } from "~/platform/money";

interface Line {
  quantity: number;
  unitPrice: bigint;
  /** In hundredths of a percent. */
  taxRate: number;
}

export const amountOf = ({ quantity, unitPrice }: Line): bigint => BigInt(quantity) * unitPrice;

/** The discount lowers each line in proportion before it is taxed, and the tax is rounded once. */
export function computeTotals(lines: Line[], discount: bigint, currency: string) {
  const subtotal = sum(lines.map(amountOf));
  const fullTax = sum(lines.map((line) => amountOf(line) * BigInt(line.taxRate)));
  const tax = subtotal && divideToCoin(fullTax * (subtotal - discount), subtotal * 10_000n, coinOf(currency));

  return { subtotal, discount, tax, total: subtotal - discount + tax };
}
