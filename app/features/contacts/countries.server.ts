import { getCountries } from "libphonenumber-js";
import { defineOperation, noInput } from "~/access/operation.server";
import { nameCodes } from "~/features/firm/region.server";
import { inEachLanguage, type Language } from "~/i18n/languages";

export const countryCodes: string[] = getCountries();

const names = inEachLanguage((language) => new Intl.DisplayNames(language, { type: "region" }));

export const countryName = (code: string, language: Language): string => names[language].of(code) ?? code;

export const listCountries = defineOperation({
  needs: "signed-in",
  input: noInput,

  run: ({ language }) => Promise.resolve(nameCodes(countryCodes, "region", language)),
});
