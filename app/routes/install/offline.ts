import type { LoaderFunctionArgs } from "@remix-run/node";
import { renderOfflinePage } from "~/features/notifications/install/app-files.server";
import { openVisit } from "~/http/visit.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return new Response(renderOfflinePage(await openVisit(args, "page")), {
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
      "Cache-Control": "no-cache",
    },
  });
}
