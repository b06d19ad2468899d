import type { InitOptions } from "i18next";
import { languages } from "./languages";

export const i18nOptions = {
  supportedLngs: [...languages],
  // A test keeps the three languages complete, so a page never needs to load a second one.
  fallbackLng: false,
  defaultNS: "common",
  // React escapes what it renders, and a user's text must never be read as a nested key or a variable.
  interpolation: { escapeValue: false, skipOnVariables: true },
} satisfies InitOptions;
