import { matchRoutes } from "@remix-run/react";
import type { i18n } from "i18next";
import type { Handle } from "./root-data";

/** Long enough to tell a pointer that passes, or a finger that scrolls, from one that means to press. */
const dwellMilliseconds = 60;

/**
 * Fetches a page's code and texts while someone is about to follow a link to it. Its data waits for the click,
 * because data is never cached, and reading some of it marks it as seen.
 */
export function prefetchOnIntent(translator: i18n): void {
  let timer: number | undefined;

  async function loadRoute(id: string): Promise<void> {
    const file = window.__remixManifest.routes[id]?.module ?? "";
    const { handle } = (await import(/* @vite-ignore */ file)) as { handle?: Handle };
    await translator.loadNamespaces(handle?.i18n ?? []);
  }

  function prefetch({ pathname }: HTMLAnchorElement): void {
    const { connection } = navigator as { connection?: { saveData?: boolean } };
    // A browser remembers a module that failed, and would not try it again at the click.
    if (connection?.saveData || !navigator.onLine) return;
    // There is no router until the page has hydrated.
    const routes = "__remixRouter" in globalThis ? window.__remixRouter.routes : [];
    for (const { route } of matchRoutes(routes, pathname) ?? []) loadRoute(route.id).catch(() => undefined);
  }

  function watch({ type, target }: Event): void {
    clearTimeout(timer);
    // Remix marks the links that it follows itself, which leaves out downloads and other sites.
    const link = target instanceof Element && target.closest<HTMLAnchorElement>("a[data-discover]");
    if (link && type !== "pointerout") timer = window.setTimeout(() => prefetch(link), dwellMilliseconds);
  }

  for (const type of ["pointerover", "pointerout", "focusin"]) document.addEventListener(type, watch);
}
