import type { ContactDetails } from "~/features/contacts/details.server";
import type { Language } from "~/i18n/languages";
import { translateError, translators } from "~/i18n/translate.server";
import type { Reason } from "~/platform/refusal";
import type { ImportField } from "./plan";

/** Why a row had its outcome. It is kept as a code, so that each reader gets their own language. */
export interface Remark extends Reason {
  /** The column that it is about. */
  field?: ImportField;
  /** The contact's details that its text lists. */
  details?: (keyof ContactDetails)[];
}

export function wordRemarks(remarks: Remark[], language: Language): string {
  const { t } = translators[language];
  return remarks
    .map(({ code, values, field, details = [] }) => {
      const fields = details.map((detail) => t(`contacts:fields.${detail}`).toLowerCase()).join(", ");
      const text = translateError(language, code, { ...values, fields });
      return field ? t("imports:inField", { field: t(`imports:fields.${field}`), text }) : text;
    })
    .join(" ");
}
