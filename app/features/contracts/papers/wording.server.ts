import { localeFor } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import type { Day } from "~/platform/days";
import type { Firm } from "~/platform/firm.server";
import { formatMoney } from "~/platform/money";
import type { ContractRow } from "../records.server";

/** How a contract's papers and mails write things: in its language, not in that of whoever asks for them. */
export function wordingOf(firm: Firm, { language, currency }: Pick<ContractRow, "language" | "currency">) {
  const locale = localeFor(language, firm.locale);
  return {
    t: translators[language].t,
    money: (amount: bigint, itsCurrency = currency): string => formatMoney(amount, itsCurrency, firm.locale),
    longDay: (day: Day): string =>
      new Date(day).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" }),
    moment: (at: Date): string => {
      const onFirmsClock = at.toLocaleString(locale, {
        dateStyle: "long",
        timeStyle: "medium",
        timeZone: firm.timeZone,
      });
      return `${onFirmsClock}\n${at.toISOString()} (UTC)`;
    },
  };
}

export type Wording = ReturnType<typeof wordingOf>;
