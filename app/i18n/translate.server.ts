import { createHash } from "node:crypto";
import { createInstance, type i18n, type Resource, type ResourceLanguage } from "i18next";
import type { ErrorCode, NoticeCode, TitleKey } from "./keys";
import { inEachLanguage, type Language } from "./languages";
import { i18nOptions } from "./options";

const files = import.meta.glob<ResourceLanguage>("./locales/*/*.json", { eager: true, import: "default" });

const resources: Resource = {};
for (const [path, texts] of Object.entries(files)) {
  const [language = "", namespace = ""] = path.replace(".json", "").split("/").slice(-2);
  resources[language] = { ...resources[language], [namespace]: texts };
}

export const textsIn = (language: Language): ResourceLanguage => resources[language] ?? {};

/** Changes with any text, so that a browser may keep for good what it fetched under it. */
export const translationsVersion = createHash("sha256")
  .update(JSON.stringify(resources))
  .digest("hex")
  .slice(0, 12);

/** One instance a language. None ever changes its language, so every request can share them. */
export const translators: Record<Language, i18n> = inEachLanguage((language) => {
  const instance = createInstance({ ...i18nOptions, lng: language, resources, initImmediate: false });
  void instance.init();
  return instance;
});

type TextValues = Record<string, string | number>;

function translateCode(language: Language, section: string, code: string, values?: TextValues): string {
  const key = code.replace(".", `:${section}.`);
  return translators[language].t(key, { defaultValue: code, replace: values ?? {} });
}

export const translateError = (language: Language, code: ErrorCode, values?: TextValues): string =>
  translateCode(language, "errors", code, values);

export const translateTitle = (language: Language, title: TitleKey): string =>
  translators[language].t(`titles.${title}`);

export const translateNotice = (language: Language, code: NoticeCode): string =>
  translateCode(language, "notices", code);
