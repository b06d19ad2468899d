import { isLanguage, type Language } from "~/i18n/languages";
import type { Firm } from "~/platform/firm.server";

/** A mail or a push comes with no browser to ask, so a user who chose no language gets the firm's. */
export function languageOfAbsent(chosen: Language | null, { locale }: Firm): Language {
  return [chosen, locale.slice(0, 2)].find(isLanguage) ?? "en";
}
