import type { AppLoadContext, LoaderFunctionArgs } from "@remix-run/node";
import type { Visit } from "~/access/operation.server";
import {
  findSessionBySecret,
  findSessionByToken,
  noteActivity,
  readBearer,
  type Session,
} from "~/access/sessions.server";
import { withReach } from "~/access/visibility.server";
import { browserLanguage } from "~/i18n/detect.server";
import { isLanguage, type Language } from "~/i18n/languages";
import { getFirm, getFirmAt } from "~/platform/firm.server";
import { getRuntime } from "~/platform/runtime.server";
import type { Asking } from "./asking";
import { languageCookie, sessionCookie, signUpCookie } from "./cookies.server";
import { clientAddressHeader } from "./observe-requests.server";

const visits = new WeakMap<AppLoadContext, Promise<Visit>>();

/** Finds who is asking. The loaders of one request share the answer. */
export function openVisit({ request, context }: LoaderFunctionArgs, source: "page" | "call"): Promise<Visit> {
  const visit = visits.get(context) ?? loadVisit(request, source);
  visits.set(context, visit);
  return visit;
}

export async function loadVisit(request: Asking, source: "page" | "call"): Promise<Visit> {
  const runtime = getRuntime();
  const session = await findSession(request);
  const firm = await (session ? getFirmAt(runtime.db, session.firmVersion) : getFirm(runtime.db));
  // A page also fetches by itself, so of a browser's requests only a whole document shows that someone is there.
  const isDeliberate = session?.kind !== "browser" || request.headers.get("Accept")?.includes("text/html");
  if (session && isDeliberate) await noteActivity(runtime, session);

  const open = session?.hold ? null : session;
  return {
    ...runtime,
    actor: open && (await withReach(runtime, open.actor)),
    sessionId: open?.id ?? null,
    session,
    signedUpAs: await signUpCookie.read(request),
    userAgent: request.headers.get("User-Agent"),
    clientAddress: request.headers.get(clientAddressHeader) ?? "unknown",
    language: session?.language ?? (await detectLanguage(request)),
    source,
    firm,
  };
}

async function findSession(request: Asking): Promise<Session | null> {
  const token = readBearer(request.headers.get("Authorization"));
  if (token) return findSessionByToken(getRuntime(), token, ["calls"]);

  const secret = await sessionCookie.read(request);
  return secret ? findSessionBySecret(getRuntime(), secret) : null;
}

export async function detectLanguage(request: Asking): Promise<Language> {
  // A page inside another site gets no cookie, so its address may name the language.
  const named = new URL(request.url).searchParams.get("language");
  const chosen = [await languageCookie.read(request), named].find(isLanguage);
  return chosen ?? browserLanguage(request.headers.get("Accept-Language"));
}
