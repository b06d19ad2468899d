/** What a browser needs to install the portal. All of it is public, and made from the firm's settings. */
import { createHash } from "node:crypto";
import { Liquid } from "liquidjs";
import type { Visit } from "~/access/operation.server";
import { wordsIn } from "../notify.server";
import offlineLayout from "./offline.liquid?raw";
import serviceWorker from "./service-worker.js?raw";

const liquid = new Liquid({ outputEscape: "escape" });
const offlineTemplate = liquid.parse(offlineLayout);

export function describeApp({ firm, language }: Visit) {
  const icon = (side: number, purpose: string) => ({
    // A new address is what tells an installed app that its icon has changed.
    src: `/icons/${side}.png${firm.logoId ? `?logo=${firm.logoId}` : ""}`,
    sizes: `${side}x${side}`,
    type: "image/png",
    purpose,
  });
  return {
    id: "/app",
    name: firm.companyName,
    short_name: firm.companyName,
    lang: language,
    start_url: "/app",
    // Signing in is outside /app.
    scope: "/",
    display: "standalone",
    background_color: "#ffffff",
    theme_color: firm.brandColor,
    icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
  };
}

/** It needs no script, style sheet or picture, and says nothing of who is signed in. */
export function renderOfflinePage({ firm: { productName, companyName }, language }: Visit): string {
  const texts = wordsIn(language)("offline", { returnObjects: true });
  return liquid.renderSync(offlineTemplate, { ...texts, language, productName, companyName }) as string;
}

/** A browser installs the worker anew when its bytes change, so they change whenever the offline page does. */
export function renderServiceWorker(visit: Visit): string {
  return `${serviceWorker}// ${createHash("sha256").update(renderOfflinePage(visit)).digest("hex")}\n`;
}
