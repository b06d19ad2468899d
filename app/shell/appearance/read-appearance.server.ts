import { firm as firmTable } from "~db/schema/firm";
import { schemes, themes } from "~db/vocabulary";
import type { Visit } from "~/access/operation.server";
import { densityCookie, schemeCookie, themeCookie } from "~/http/cookies.server";
import { among, densities, type Appearance } from "./choices";

/** A user's saved choices come first. The cookies serve guests, and carry a choice across signing out. */
export async function readAppearance({ actor, session, firm }: Visit, request: Request): Promise<Appearance> {
  const theme = among(themes, await themeCookie.read(request));
  const scheme = among(schemes, await schemeCookie.read(request));
  const saved = actor && session?.preferences;
  const hasOwnColor = firm.brandColor !== firmTable.brandColor.default;
  return {
    theme: saved?.theme ?? theme ?? (hasOwnColor ? "brand" : "default"),
    scheme: saved?.scheme ?? scheme ?? "light",
    layout: saved?.layout ?? firm.defaultLayout,
    density: among(densities, await densityCookie.read(request)) ?? "dense",
  };
}
