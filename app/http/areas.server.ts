import { redirect } from "@remix-run/node";
import { authorize, type Actor, type Need } from "~/access/actor";
import type { Visit } from "~/access/operation.server";
import type { Hold } from "~/access/sessions.server";
import { toLocalPath } from "~/platform/local-path";

/**
 * Who a page is for. `guest` sends the signed-in away, `open` takes everybody, and `lifts` takes the signed-in
 * and those under that one hold.
 */
export type Area = "open" | "guest" | { lifts: Hold } | Need;

const holdPages: Record<Hold, string> = {
  code: "/two-factor",
  enrolment: "/two-factor/set-up",
  lock: "/unlock-session",
};

export const homeOf = ({ kind }: Pick<Actor, "kind">): string => (kind === "portal" ? "/app" : "/example");

/** The page that someone was heading for when they were asked to sign in, or else their home. */
export const landingPage = (actor: Pick<Actor, "kind">, redirectUrl: unknown): string =>
  toLocalPath(redirectUrl) ?? homeOf(actor);

/** A page that someone must get through first, which remembers where they were heading. */
export function gatePage(gate: string, redirectUrl: unknown): string {
  const redirectURL = toLocalPath(redirectUrl);
  return redirectURL ? `${gate}?${new URLSearchParams({ redirectURL }).toString()}` : gate;
}

export const isGate = (area: Area): area is "guest" | { lifts: Hold } =>
  area === "guest" || (typeof area === "object" && "lifts" in area);

export function enterArea({ actor, session }: Visit, area: Area, request: Request): void {
  if (area === "open") return;
  const { pathname, search, searchParams } = new URL(request.url);
  // One gate passes the wanted page on to the next, so that nobody is led back to a gate at the end.
  const wanted = isGate(area) ? searchParams.get("redirectURL") : pathname + search;
  const sendTo = (gate: string): Response => redirect(gatePage(gate, wanted));

  if (session?.hold) {
    if (isGate(area) && area !== "guest" && area.lifts === session.hold) return;
    throw sendTo(holdPages[session.hold]);
  }
  if (area === "guest" && actor) throw redirect(landingPage(actor, wanted));
  if (area !== "guest" && !actor) throw sendTo("/sign-in");
  if (!isGate(area)) authorize(actor, area);
}
