import { randomBytes } from "node:crypto";
import type {
  AppLoadContext,
  EntryContext,
  HandleDataRequestFunction,
  HandleErrorFunction,
} from "@remix-run/node";
import { isRouteErrorResponse, RemixServer } from "@remix-run/react";
import { renderToString } from "react-dom/server";
import { I18nextProvider } from "react-i18next";
import { preloadLinks, withoutImports } from "~/http/lean-manifest";
import { secureDocument } from "~/http/security-headers.server";
import { detectLanguage } from "~/http/visit.server";
import { translators } from "~/i18n/translate.server";
import { log } from "~/platform/log.server";
import { getRuntime } from "~/platform/runtime.server";
import { NonceContext } from "~/shell/nonce";
import type { RootData } from "~/shell/root-data";
import { notePageView } from "~/wiring/page-views.server";
import { startWebProcess } from "~/wiring/web-process.server";

export { answerCall } from "~/wiring/calls.server";

startWebProcess();

export default async function renderPage(
  request: Request,
  status: number,
  headers: Headers,
  remix: EntryContext,
  context: AppLoadContext,
) {
  const root = remix.staticHandlerContext.loaderData.root as RootData | undefined;
  const language = root?.language ?? (await detectLanguage(request));
  const nonce = randomBytes(16).toString("base64");

  // Rendered whole: React finishes a streamed page with script, and these pages must work without any.
  const html = renderToString(
    <NonceContext.Provider value={nonce}>
      <I18nextProvider i18n={translators[language]}>
        <RemixServer
          context={{ ...remix, manifest: withoutImports(remix.manifest) }}
          url={request.url}
          nonce={nonce}
        />
      </I18nextProvider>
    </NonceContext.Provider>,
  );

  headers.set("Content-Type", "text/html; charset=utf-8");
  // The one page that a firm puts inside its own site. It does nothing that a stranger could not do.
  const isEmbeddable = remix.staticHandlerContext.matches.at(-1)?.route.id === "routes/contact-form";
  secureDocument(headers, getRuntime().settings, { nonce, isEmbeddable });
  const page = html.replace(/<\/body><\/html>$/, (end) => preloadLinks(remix) + end);
  void notePageView(request, status, context);
  return new Response(`<!DOCTYPE html>${page}`, { status, headers });
}

export const handleDataRequest: HandleDataRequestFunction = (response, { request, context }) => {
  void notePageView(request, response.status, context);
  return response;
};

export const handleError: HandleErrorFunction = (error, { request }) => {
  // A request for a route that is not there is the client's mistake, and its status is in the request log.
  if (!request.signal.aborted && !isRouteErrorResponse(error)) log.error({ error }, "A page failed.");
};
