import { RemixI18Next } from "remix-i18next/server";
import { isLanguage, languages, type Language } from "./languages";

const remixI18next = new RemixI18Next({
  detection: { supportedLanguages: [...languages], fallbackLanguage: "en", order: ["header"] },
});

/** By the `Accept-Language` header, which programs seldom send. */
export async function browserLanguage(accepted: string | null): Promise<Language> {
  if (!accepted) return "en";
  const request = new Request("http://localhost", { headers: { "Accept-Language": accepted } });
  const language = await remixI18next.getLocale(request);
  return isLanguage(language) ? language : "en";
}
