import type { LoaderFunctionArgs } from "@remix-run/node";
import { renderServiceWorker } from "~/features/notifications/install/app-files.server";
import { openVisit } from "~/http/visit.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return new Response(renderServiceWorker(await openVisit(args, "page")), {
    headers: { "Content-Type": "text/javascript; charset=utf-8", "Cache-Control": "no-cache" },
  });
}
