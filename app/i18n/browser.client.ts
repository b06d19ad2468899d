import { createInstance, type i18n, type ReadCallback, type ResourceLanguage } from "i18next";
import resourcesToBackend from "i18next-resources-to-backend";
import { i18nOptions } from "./options";

/** Starts from the texts that came in the page. A later page fetches its own as it renders. */
export async function startTranslator(): Promise<i18n> {
  const language = document.documentElement.lang;
  const embedded = document.getElementById("translations");
  const texts = JSON.parse(embedded?.textContent ?? "{}") as ResourceLanguage;

  function load(_language: string, namespace: string, done: ReadCallback): void {
    fetch(`/assets/i18n/${language}.json?namespace=${namespace}&version=${embedded?.dataset.version}`)
      .then((response) => response.json())
      .then(
        (loaded: ResourceLanguage) => done(null, loaded[namespace]),
        // `true` asks i18next to try again, at doubling intervals.
        (error: Error) => done(error, true),
      );
  }

  const translator = createInstance().use(resourcesToBackend(load));
  await translator.init({
    ...i18nOptions,
    lng: language,
    ns: Object.keys(texts),
    resources: { [language]: texts },
    partialBundledLanguages: true,
    maxRetries: 10,
  });
  return translator;
}
