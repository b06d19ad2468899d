import { RemixBrowser } from "@remix-run/react";
import { createInstance, type ResourceKey } from "i18next";
import resourcesToBackend from "i18next-resources-to-backend";
import { startTransition, StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { getInitialNamespaces } from "remix-i18next/client";
import { makeRemixPatient } from "~/http/patient-fetch.client";
import { i18nOptions } from "~/i18n/options";

const locales = import.meta.glob<ResourceKey>("./i18n/locales/*/*.json", { import: "default" });

/** A page loads only the namespaces that its routes name, and a later page adds its own as it renders. */
async function hydrate(): Promise<void> {
  const i18n = createInstance().use(
    resourcesToBackend((language: string, name: string) =>
      locales[`./i18n/locales/${language}/${name}.json`]?.(),
    ),
  );
  await i18n.init({ ...i18nOptions, lng: document.documentElement.lang, ns: getInitialNamespaces() });

  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <I18nextProvider i18n={i18n}>
          <RemixBrowser />
        </I18nextProvider>
      </StrictMode>,
    );
  });
}

makeRemixPatient();
void hydrate();
