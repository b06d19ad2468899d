import {
  Links,
  Scripts,
  ScrollRestoration,
  useFetchers,
  useNavigation,
  useSearchParams,
} from "@remix-run/react";
import { useContext, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Toast } from "~/components/ui/toast";
import { NonceContext } from "./nonce";
import { PageTranslations } from "./page-translations";
import { useNoteRootLoad } from "./reload-frame";
import { useHandles, useRootDataIfAny, type RootData } from "./root-data";

export function Document({ children }: { children: ReactNode }) {
  const { t, i18n } = useTranslation();
  const nonce = useContext(NonceContext);
  const root = useRootDataIfAny();
  useNoteRootLoad(root);
  const product = root?.firm.productName ?? "Trámite";
  // A frame in another site may be denied storage, which scroll restoration takes for granted.
  const isEmbedded = useSearchParams()[0].get("embed") === "true";
  const titleKey = useHandles().findLast(({ title }) => title)?.title;

  return (
    <html lang={i18n.language} data-scheme={root?.scheme} data-theme={root?.theme}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{titleKey ? `${t(`titles.${titleKey}`)} - ${product}` : product}</title>
        <Links />
        <style
          nonce={nonce}
          suppressHydrationWarning
          dangerouslySetInnerHTML={{ __html: root?.brandTheme ?? "" }}
        />
      </head>
      <body>
        <div id="splash" aria-hidden>
          <img src={root?.firm.logo ?? "/favicon.svg"} alt="" width={56} height={56} />
        </div>
        <LoadingBar />
        {children}
        <Notice latest={root?.notice ?? null} />
        <PageTranslations />
        {!isEmbedded && <ScrollRestoration nonce={nonce} />}
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}

function LoadingBar() {
  const { t } = useTranslation("shell");
  const requests = [useNavigation(), ...useFetchers()];
  if (requests.every(({ state }) => state === "idle")) return null;
  return (
    <div
      role="progressbar"
      aria-label={t("loading")}
      className="fixed inset-x-0 top-0 z-50 h-0.5 origin-left animate-loading bg-primary"
    />
  );
}

/** Outlasts the data that brought it, which the next load may replace at once. */
function Notice({ latest }: { latest: RootData["notice"] }) {
  const [shown, setShown] = useState(latest);
  if (latest && latest.id !== shown?.id) setShown(latest);
  return (
    <div id="notices" role="status">
      {shown && <Toast key={shown.id}>{shown.text}</Toast>}
    </div>
  );
}
