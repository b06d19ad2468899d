import type { Context } from "~/access/operation.server";
import { readAmount, readPercent, readScaled } from "~/platform/input/money.server";
import { scaleDown, scaleUp, toPercent } from "~/platform/money";
import { invalid, invalidField, Refusal, type Reason } from "~/platform/refusal";
import { addTax } from "./price";
import type { ItemRow } from "./records.server";

const mostUnits = 1_000_000_000;

type Figure = "stock" | "reserved" | "cost" | "basePrice" | "taxPercent" | "weight";
type Typed = string | number;

/** An item's figures after a change. Every one that cannot be read is refused at once. */
export function readFigures(
  { firm: { locale } }: Context,
  item: ItemRow,
  sent: Partial<Record<Figure, Typed | null>>,
) {
  const reasons: Record<string, Reason> = {};

  function read<Field extends Figure>(field: Field, parse: (field: Field, typed: Typed) => ItemRow[Field]) {
    const typed = sent[field];
    try {
      return typed === undefined ? item[field] : typed === null ? null : parse(field, typed);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(reasons, error.details.fields);
      return null;
    }
  }

  function asCount(field: Figure, typed: Typed): number {
    const hundredths = readScaled(field, typed, locale, { decimals: 2, maximum: mostUnits });
    if (hundredths % 100n !== 0n) throw invalidField(field, "input.wholeNumber");
    return Number(hundredths / 100n);
  }
  const asAmount = (field: Figure, typed: Typed) =>
    readAmount(field, typed, { currency: item.currency, locale });
  const asPercent = (field: Figure, typed: Typed) => toPercent(readPercent(field, typed, locale));
  const asWeight = (field: Figure, typed: Typed) =>
    scaleDown(readScaled(field, typed, locale, { decimals: 3, maximum: 1_000_000 }), 3);

  const figures = {
    stock: read("stock", asCount),
    reserved: read("reserved", asCount),
    cost: read("cost", asAmount),
    basePrice: read("basePrice", asAmount),
    taxPercent: read("taxPercent", asPercent),
    weight: read("weight", asWeight),
  };
  if (Object.keys(reasons).length > 0) throw invalid(reasons);

  const { basePrice, taxPercent } = figures;
  return {
    ...figures,
    price: basePrice === null ? null : addTax(basePrice, scaleUp(taxPercent ?? "0", 2) ?? 0n),
  };
}
