import { RemixI18Next } from "remix-i18next/server";
import { languages } from "./languages";

/** Reads the browser's own language. A saved choice is looked at before it. */
export const remixI18next = new RemixI18Next({
  detection: { supportedLanguages: [...languages], fallbackLanguage: "en", order: ["header"] },
});
