import { useTranslation } from "react-i18next";
import { isLanguage, languageNames } from "~/i18n/languages";
import { formatDay, type Day } from "~/platform/days";
import { formatMoney, decimalsOf } from "~/platform/money";
import { countDecimals, type Decimal } from "~/platform/numbers";
import { useRootData } from "~/shell/root-data";
import type { Span } from "../figures/period";
import type { Facet } from "../figures/tally.server";
import type { Figure } from "../figures/views.server";

/** How a dashboard writes its numbers, its days and the names of its series. */
export function useWords() {
  const { t } = useTranslation("dashboards");
  const { firm, formats } = useRootData();

  /** With every decimal, as the firm's fields read it back. */
  const exact = (value: Decimal | number, options?: Intl.NumberFormatOptions): string =>
    new Intl.NumberFormat(firm.locale, {
      maximumFractionDigits: 18,
      numberingSystem: "latn",
      ...options,
    }).format(value as number);

  function figure({ value, currency }: Omit<Figure, "link">): string {
    if (!currency) return exact(value);
    // A coin's price can be finer than the currency's cent.
    return countDecimals(String(value)) > decimalsOf(currency)
      ? exact(value, { style: "currency", currency, currencyDisplay: "code" })
      : formatMoney(String(value), currency, firm.locale);
  }

  const writeDay = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
    new Intl.DateTimeFormat(formats.locale, { ...parts, timeZone: "UTC" }).format(new Date(day));

  return {
    exact,
    figure,
    month: (day: Day): string => writeDay(day, { month: "long", year: "numeric" }),
    shortMonth: (day: Day): string => writeDay(day, { month: "short" }),
    short: (value: number): string =>
      new Intl.NumberFormat(formats.locale, { notation: "compact", maximumSignificantDigits: 4 }).format(
        value,
      ),
    span: ({ from, until }: Span): string => `${formatDay(from)} – ${formatDay(until)}`,
    series: (name: string): string => t(`series.${name}`, { defaultValue: name }),
    facet: ({ facet, name }: Facet): string =>
      name ??
      (isLanguage(facet)
        ? languageNames[facet]
        : t(`facets.${facet}`, { defaultValue: t("facets.unknown") })),
  };
}
