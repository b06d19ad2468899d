import { redirect } from "@remix-run/node";
import { authorize, type Actor, type Need } from "~/access/actor";
import type { Visit } from "~/access/operation.server";
import { toLocalPath } from "~/platform/local-path";

/** Who a page is for. `guest` sends the signed-in away, and `open` takes everybody. */
export type Area = "open" | "guest" | Need;

export const homeOf = ({ kind }: Pick<Actor, "kind">): string => (kind === "portal" ? "/app" : "/example");

/** The page that someone was heading for when they were asked to sign in, or else their home. */
export const landingPage = (actor: Pick<Actor, "kind">, redirectUrl: unknown): string =>
  toLocalPath(redirectUrl) ?? homeOf(actor);

export function enterArea({ actor }: Visit, area: Area, request: Request): void {
  const { pathname, search, searchParams } = new URL(request.url);
  if (area === "guest" && actor) throw redirect(landingPage(actor, searchParams.get("redirectURL")));
  if (area === "guest" || area === "open") return;

  if (!actor)
    throw redirect(`/sign-in?${new URLSearchParams({ redirectURL: pathname + search }).toString()}`);
  authorize(actor, area);
}
