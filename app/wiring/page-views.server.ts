import type { AppLoadContext } from "@remix-run/node";
import { countView } from "~/features/page-views/count-view.server";
import { countedPage } from "~/features/page-views/pages";
import { openVisit } from "~/http/visit.server";
import { log } from "~/platform/log.server";

const frames = ["root", "routes/app/frame"];

/** Whether someone is opening the page, as a document or by a link that script follows. */
function isOpening({ method, url, headers }: Request): boolean {
  if (method !== "GET" || /prefetch/.test(headers.get("Sec-Purpose") ?? headers.get("Purpose") ?? ""))
    return false;

  const { pathname, searchParams } = new URL(url);
  const route = searchParams.get("_data");
  if (!route) return true;
  // A page that refreshes its own data is its own referrer, and a frame's data comes along with the page's.
  const referrer = URL.parse(headers.get("Referer") ?? "");
  return !frames.includes(route) && referrer !== null && referrer.pathname !== pathname;
}

/** It never fails, and the answer does not wait for it. */
export async function notePageView(request: Request, status: number, context: AppLoadContext): Promise<void> {
  try {
    const page = countedPage(new URL(request.url).pathname);
    if (page && status === 200 && isOpening(request))
      await countView(await openVisit({ request, context, params: {} }, "page"), page);
  } catch (error) {
    log.warn({ error }, "A page view was not counted.");
  }
}
