import { coinOf, decimalsOf, divideToCoin, scaleDown, scaleUp } from "~/platform/money";
import type { Decimal } from "~/platform/numbers";

/** Amounts and prices are kept to this many decimals. */
export const decimals = 18;

const scaled = (value: Decimal): bigint => scaleUp(value, decimals) ?? 0n;

/** Without the zeros that Postgres pads it with. */
export const trim = (stored: string): Decimal => scaleDown(scaled(stored), decimals);

/** In minor units of the price's currency, to the nearest coin. */
export const worthOf = (amount: Decimal, price: Decimal, currency: string): bigint =>
  divideToCoin(
    scaled(amount) * scaled(price),
    10n ** BigInt(2 * decimals - decimalsOf(currency)),
    coinOf(currency),
  );

/** In percent, to one decimal. There is no rise from nothing. */
export function changeBetween(earlier: Decimal, later: Decimal): Decimal | null {
  const [from, to] = [scaled(earlier), scaled(later)];
  if (from === 0n) return null;
  const sign = to < from ? -1n : 1n;
  return scaleDown(sign * divideToCoin(sign * (to - from) * 1000n, from, 1n), 1);
}
