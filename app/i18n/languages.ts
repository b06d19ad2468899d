import { languages } from "~db/vocabulary";

export { languages };
export type Language = (typeof languages)[number];

/** Each language in its own words, as a language menu shows it. */
export const languageNames: Record<Language, string> = { en: "English", es: "Español", fr: "Français" };

export const isLanguage = (value: unknown): value is Language => languages.some((code) => code === value);

/** The firm's way of writing dates and numbers, for a reader of its language. Others get their language's own. */
export const localeFor = (language: Language, firmLocale: string): string =>
  firmLocale.split("-")[0] === language ? firmLocale : language;

/** The three, with this one first. */
export const languagesFrom = (first: Language): Language[] => [
  first,
  ...languages.filter((each) => each !== first),
];

export function inEachLanguage<Value>(make: (language: Language) => Value): Record<Language, Value> {
  return { en: make("en"), es: make("es"), fr: make("fr") };
}

/** Text that a firm typed in some of the languages: the reader's if it is there, else the first that is. */
export function localize(texts: Partial<Record<Language, string>>, language: Language): string {
  return texts[language] ?? texts.es ?? texts.en ?? texts.fr ?? "";
}
