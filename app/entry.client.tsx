import { RemixBrowser } from "@remix-run/react";
import { startTransition, StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { makeRemixPatient } from "~/http/patient-fetch.client";
import { startTranslator } from "~/i18n/browser.client";
import { NonceContext } from "~/shell/nonce";
import { prefetchOnIntent } from "~/shell/prefetch.client";

async function hydrate(): Promise<void> {
  const translator = await startTranslator();
  // An error page draws the document anew, and its style needs the nonce again.
  const nonce = document.querySelector<HTMLElement>("style[nonce]")?.nonce;

  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <NonceContext.Provider value={nonce}>
          <I18nextProvider i18n={translator}>
            <RemixBrowser />
          </I18nextProvider>
        </NonceContext.Provider>
      </StrictMode>,
    );
  });
  prefetchOnIntent(translator);
}

makeRemixPatient();
void hydrate();
