import { getCountries } from "libphonenumber-js";
import { z } from "zod";
import { defineOperation, noInput } from "~/access/operation.server";
import { languages, type Language } from "~/i18n/languages";
import { failWith, text, timeZone } from "~/platform/input/fields.server";
import { currencies } from "~/platform/input/money.server";
import { byName } from "~/platform/names";
import { listTimeZones } from "~/platform/time-zones.server";
import { changeFirm } from "./change-firm.server";

const countries: string[] = getCountries();

/** Codes under their names in the reader's language, in the order of those names. */
export function nameCodes(codes: string[], type: "region" | "currency", language: Language) {
  const names = new Intl.DisplayNames(language, { type });
  return codes.map((id) => ({ id, name: names.of(id) ?? id })).sort(byName(language));
}

export const nameCurrencies = (language: Language) =>
  nameCodes(currencies, "currency", language).map(({ id, name }) => ({ id, name: `${name} (${id})` }));

const codeAmong = (codes: string[]) =>
  text(10).refine((value) => codes.includes(value), failWith("firm.notOffered"));

export const getRegion = defineOperation({
  needs: "settings:manage",
  input: noInput,

  run({ firm, language }) {
    const { language: formatLanguage, region: country = null } = new Intl.Locale(firm.locale);
    return Promise.resolve({
      formatLanguage,
      country,
      countries: nameCodes(countries, "region", language),
      currencies: nameCurrencies(language),
      timeZones: listTimeZones(language),
    });
  },
});

export const saveRegion = defineOperation({
  needs: "settings:manage",
  input: z.object({
    formatLanguage: z.enum(languages),
    country: codeAmong(countries),
    currency: codeAmong(currencies),
    timeZone,
  }),
  run: (context, { formatLanguage, country, ...values }) =>
    changeFirm(context, () => ({ ...values, locale: `${formatLanguage}-${country}` })),
});
