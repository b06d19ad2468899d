import { isLanguage, languageNames, type Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { formatDay } from "~/platform/days";
import type { FieldWording } from "~/platform/events/changes";
import { countryName } from "./countries.server";
import { detailNames, type ContactDetails } from "./details.server";
import { formatPhone } from "./phones.server";

/** A detail as one piece of text, with its codes as they are stored. */
export const detailToText = (value: string | string[] | null): string | null =>
  [value ?? []].flat().join(", ") || null;

/** That text as a person should read it. */
export function describeDetail(field: keyof ContactDetails, text: string | null, language: Language): string {
  const { t } = translators[language];
  if (text === null) return t("contacts:blank");

  switch (field) {
    case "type":
    case "gender":
    case "documentKind":
      return t(`contacts:options.${field}.${text}`, text);
    case "birthDate":
      return formatDay(text);
    case "nationality":
      return countryName(text, language);
    case "language":
      return isLanguage(text) ? languageNames[text] : text;
    case "phones":
      return text.split(", ").map(formatPhone).join(", ");
    default:
      return text;
  }
}

/** A changed detail, as the timeline and the audit trail show it. */
export const describeContactField: FieldWording = (field, language) => {
  const detail = detailNames.find((name) => name === field);
  if (!detail) return { label: "", describe: String };
  return {
    label: translators[language].t(`contacts:fields.${detail}`),
    describe: (text) => describeDetail(detail, text, language),
  };
};
