/** An exact decimal in text, such as `1250.5`: no grouping, no spare zero, and a point for its fraction. */
export type Decimal = string;

export const decimalMarkOf = (locale: string): string =>
  (1.5).toLocaleString(locale).includes(",") ? "," : ".";

/** Apostrophes and spaces only ever group, as in Colombia's 1'500.000. */
const shapes: Record<string, RegExp> = {
  ",": /^(?<whole>\d*|[1-9]\d{0,2}(?:[.'’´\s]\d{3})+)(?:,(?<fraction>\d+))?$/,
  ".": /^(?<whole>\d*|[1-9]\d{0,2}(?:[,'’´\s]\d{3})+)(?:\.(?<fraction>\d+))?$/,
};

/**
 * Reads a number as people type it. The locale's way comes first, so under es-CO `1.500` is fifteen hundred.
 * What makes no sense that way, such as `2.5`, is read the other way.
 */
export function parseDecimal(typed: string, locale: string): Decimal | null {
  const { minus, digits = "" } =
    /^(?<minus>[-−])?\s*\$?\s*(?<digits>.*?)\s*\$?$/.exec(typed.trim())?.groups ?? {};
  const marks = decimalMarkOf(locale) === "," ? [",", "."] : [".", ","];
  const parts = marks.map((mark) => shapes[mark]?.exec(digits)?.groups).find(Boolean);
  if (!digits || !parts) return null;

  const whole = parts.whole?.replace(/\D/g, "").replace(/^0+/, "") || "0";
  const fraction = parts.fraction?.replace(/0+$/, "");
  const size = fraction ? `${whole}.${fraction}` : whole;
  return minus && size !== "0" ? `-${size}` : size;
}

/** As `parseDecimal` reads it back. */
export const formatDecimal = (value: Decimal | number, locale: string): string =>
  new Intl.NumberFormat(locale, { maximumFractionDigits: 6, numberingSystem: "latn" }).format(
    value as number,
  );

export const countDecimals = (value: Decimal): number => value.split(".")[1]?.length ?? 0;
