import { Refusal } from "~/platform/refusal";
import type { Settings } from "~/platform/settings.server";
import type { Asking } from "./asking";

/** A browser sends our cookie with a form from anywhere, so a write must show that it came from our pages. */
export function requireOwnOrigin(request: Asking, { appUrl }: Settings): void {
  const origin = request.headers.get("Origin");
  if (origin !== appUrl && origin !== new URL(request.url).origin) throw new Refusal(403, "input.origin");
}
