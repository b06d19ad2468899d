import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import type { FieldWording } from "~/platform/events/changes";
import { videoAddress } from "~/platform/video-id";

const displayName = (type: Intl.DisplayNamesType, code: string, language: Language): string =>
  new Intl.DisplayNames(language, { type }).of(code) ?? code;

function describeValue(field: string, text: string, language: Language): string {
  const { t } = translators[language];
  switch (field) {
    case "logoId":
      return t("firm:aPicture");
    case "defaultLayout":
      return t(`shell:layouts.${text}`, text);
    case "locale":
      return displayName("language", text, language);
    case "currency":
      return displayName("currency", text, language);
    case "holidayCountry":
      return displayName("region", text, language);
    case "welcomeVideoId":
      return videoAddress(text);
    case "appsOff":
      return text
        .split(",")
        .map((app) => t(`common:titles.${app}`, app))
        .join(", ");
    case "requiresTwoFactor":
      return t(text === "true" ? "firm:yes" : "firm:no");
    default:
      return text;
  }
}

/** A changed setting, as the audit trail shows it. */
export const describeFirmField: FieldWording = (field, language) => ({
  label: translators[language].t(`firm:fields.${field}`, ""),
  describe: (text) => describeValue(field, text, language),
});
