import { createCookie, type CookieOptions } from "@remix-run/node";
import { getRuntime } from "~/platform/runtime.server";
import type { Asking } from "./asking";

/** A cookie that holds one string, out of reach of script. */
function defineCookie(name: string, options: CookieOptions = {}) {
  const cookie = createCookie(name, { httpOnly: true, sameSite: "lax", path: "/", ...options });
  // Behind a proxy the request's own URL says http, so only the setting knows.
  const secure = (): boolean => getRuntime().settings.appUrl.startsWith("https:");

  return {
    async read(request: Asking): Promise<string | null> {
      const value: unknown = await cookie.parse(request.headers.get("Cookie"));
      return typeof value === "string" && value ? value : null;
    },
    set: (value: string, expires?: Date): Promise<string> =>
      cookie.serialize(value, { secure: secure(), expires }),
    clear: (): Promise<string> => cookie.serialize("", { secure: secure(), maxAge: 0 }),
  };
}

const aYear = 365 * 24 * 60 * 60;

export const sessionCookie = defineCookie("tramite_session");
export const signUpCookie = defineCookie("tramite_sign_up", { maxAge: 48 * 60 * 60 });
export const noticeCookie = defineCookie("tramite_notice", { maxAge: 30 });
export const languageCookie = defineCookie("tramite_language", { maxAge: aYear });
export const themeCookie = defineCookie("tramite_theme", { maxAge: aYear });
export const densityCookie = defineCookie("tramite_density", { maxAge: aYear });
export const schemeCookie = defineCookie("tramite_scheme", { maxAge: aYear });
