import { z } from "zod";
import { decimalsOf, scaleUp } from "../money";
import { formatDecimal, parseDecimal } from "../numbers";
import { invalidField } from "../refusal";
import { failWith, text } from "./fields.server";

export const currencies = Intl.supportedValuesOf("currency");

export const currency = text(10)
  .toUpperCase()
  .refine((code) => !code || currencies.includes(code), failWith("products.currency"));

/** What it means depends on the firm's locale and on a currency, so `readAmount` or `readPercent` finishes it. */
export const typedNumber = z
  .preprocess(
    (value) => (typeof value === "string" ? value.trim().slice(0, 80) : value),
    z.union([z.number(), z.string()]),
  )
  .refine((value) => value !== "", failWith("input.required"))
  .describe("A number, or text as the firm's locale writes one");

type Typed = z.output<typeof typedNumber>;

interface Scale {
  decimals: number;
  maximum: number;
}

export function readScaled(
  field: string,
  typed: Typed,
  locale: string,
  { decimals, maximum }: Scale,
): bigint {
  const value = parseDecimal(String(typed), typeof typed === "number" ? "en" : locale);
  if (value === null) throw invalidField(field, "input.number", { value: typed });

  const scaled = scaleUp(value, decimals);
  if (scaled === null) throw invalidField(field, "input.tooPrecise", { maximum: decimals });
  if (scaled < 0n) throw invalidField(field, "input.tooSmall", { minimum: 0 });
  if (scaled > BigInt(maximum) * 10n ** BigInt(decimals))
    throw invalidField(field, "input.tooLarge", { maximum: formatDecimal(maximum, locale) });
  return scaled;
}

export interface Notation {
  currency: string;
  locale: string;
}

/** In minor units. The currency's own code may stand beside the number, as it does on every screen. */
export function readAmount(field: string, typed: Typed, { currency, locale }: Notation): bigint {
  const bare = typeof typed === "string" ? typed.replace(new RegExp(currency, "i"), "") : typed;
  return readScaled(field, bare, locale, { decimals: decimalsOf(currency), maximum: 100_000_000_000 });
}

export function readPositiveAmount(field: string, typed: Typed, notation: Notation): bigint {
  const isNegative = String(typed).trimStart().startsWith("-");
  const amount = isNegative ? 0n : readAmount(field, typed, notation);
  if (amount === 0n) throw invalidField(field, "products.notAboveZero");
  return amount;
}

/** In hundredths of a percent. */
export function readPercent(field: string, typed: Typed, locale: string): number {
  const bare = typeof typed === "string" ? typed.replace(/%$/, "") : typed;
  return Number(readScaled(field, bare, locale, { decimals: 2, maximum: 100 }));
}
