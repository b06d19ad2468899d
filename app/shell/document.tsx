import { Links, Scripts, ScrollRestoration, useMatches, useNavigation } from "@remix-run/react";
import { useContext, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Toast } from "~/components/ui/toast";
import { NonceContext } from "./nonce";
import { useRootDataIfAny, type Handle, type RootData } from "./root-data";

export function Document({ children }: { children: ReactNode }) {
  const { t, i18n } = useTranslation();
  const nonce = useContext(NonceContext);
  const root = useRootDataIfAny();
  const product = root?.firm.productName ?? "Trámite";
  const titleKey = useMatches()
    .map(({ handle }) => (handle as Handle | undefined)?.title)
    .findLast(Boolean);

  return (
    <html lang={i18n.language} data-scheme={root?.scheme}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{titleKey ? `${t(`titles.${titleKey}`)} - ${product}` : product}</title>
        <Links />
      </head>
      <body>
        <LoadingBar />
        {children}
        <Notice latest={root?.notice ?? null} />
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}

function LoadingBar() {
  if (useNavigation().state === "idle") return null;
  return <div className="fixed inset-x-0 top-0 z-50 h-0.5 origin-left animate-loading bg-primary" />;
}

/** Outlasts the data that brought it, which the next live refresh replaces at once. */
function Notice({ latest }: { latest: RootData["notice"] }) {
  const [shown, setShown] = useState(latest);
  if (latest && latest.id !== shown?.id) setShown(latest);
  return <div role="status">{shown && <Toast key={shown.id}>{shown.text}</Toast>}</div>;
}
