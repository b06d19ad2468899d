import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { isLanguage } from "~/i18n/languages";
import { textsIn, translationsVersion } from "~/i18n/translate.server";

/** A language's texts by namespace: all of them, or the one that `namespace` names. */
export function loader({ request, params: { language } }: LoaderFunctionArgs): Response {
  if (!isLanguage(language)) throw new Response(null, { status: 404 });
  const query = new URL(request.url).searchParams;
  const wanted = query.get("namespace");
  const texts = Object.entries(textsIn(language)).filter(([namespace]) => !wanted || namespace === wanted);

  const isVersioned = query.get("version") === translationsVersion;
  const headers = { "Cache-Control": isVersioned ? "public, max-age=31536000, immutable" : "no-cache" };
  return json(Object.fromEntries(texts), { headers });
}
