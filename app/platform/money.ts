/** Money is a `bigint` of its currency's minor unit while it is counted, and a `Decimal` while it travels. */
import { formatDecimal, type Decimal } from "./numbers";

// ISO 4217. `Intl` gives the decimals in common use, which change from one Node release to the next.
const withoutDecimals = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(" ");
const withThreeDecimals = "BHD IQD JOD KWD LYD OMR TND".split(" ");

export function decimalsOf(currency: string): number {
  if (withoutDecimals.includes(currency)) return 0;
  return withThreeDecimals.includes(currency) ? 3 : 2;
}

/** The smallest amount that people pay in. Colombia has centavos, but no coin or transfer in them. */
export const coinOf = (currency: string): bigint => (currency === "COP" ? 100n : 1n);

/** A decimal as a whole number of hundredths, say. Null when that would lose a digit. */
export function scaleUp(value: Decimal, decimals: number): bigint | null {
  const [whole = "", fraction = ""] = value.split(".");
  return fraction.length > decimals ? null : BigInt(whole + fraction.padEnd(decimals, "0"));
}

export function scaleDown(value: bigint, decimals: number): Decimal {
  const digits = (value < 0n ? -value : value).toString().padStart(decimals + 1, "0");
  const point = digits.length - decimals;
  const size = [digits.slice(0, point), digits.slice(point).replace(/0+$/, "")].filter(Boolean).join(".");
  return value < 0n ? `-${size}` : size;
}

export const toMinorUnits = (value: Decimal, currency: string): bigint | null =>
  scaleUp(value, decimalsOf(currency));

export const toDecimal = (amount: bigint, currency: string): Decimal =>
  scaleDown(amount, decimalsOf(currency));

/** A rate is kept in hundredths of a percent. */
export const toPercent = (rate: number): Decimal => scaleDown(BigInt(rate), 2);

export const formatPercent = (percent: Decimal, locale: string): string =>
  `${formatDecimal(percent, locale)}\u00a0%`;

/** Under its code, since `$` stands for both the peso and the dollar. */
export function formatMoney(amount: Decimal | bigint, currency: string, locale: string): string {
  const value = typeof amount === "bigint" ? toDecimal(amount, currency) : amount;
  const decimals = coinOf(currency) > 1n && !value.includes(".") ? 0 : decimalsOf(currency);
  return new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    currencyDisplay: "code",
    numberingSystem: "latn",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  }).format(value as unknown as number);
}

export const sum = (amounts: bigint[]): bigint => amounts.reduce((total, amount) => total + amount, 0n);

export const least = (one: bigint, other: bigint): bigint => (one < other ? one : other);

/** The quotient of two positive numbers, to the nearest coin. A half goes up. */
export const divideToCoin = (dividend: bigint, divisor: bigint, coin: bigint): bigint =>
  ((2n * dividend + divisor * coin) / (2n * divisor * coin)) * coin;

/** Equal parts in whole coins, with the remainder in the last. Null when a part would be nothing. */
export function splitEvenly(total: bigint, count: number, currency: string): bigint[] | null {
  const coin = coinOf(currency);
  const part = (total / (BigInt(count) * coin)) * coin;
  const parts = [...Array<bigint>(count - 1).fill(part), total - part * BigInt(count - 1)];
  return parts.every((each) => each > 0n) ? parts : null;
}
