import type { LoaderFunctionArgs } from "@remix-run/node";
import { describeApp } from "~/features/notifications/install/app-files.server";
import { openVisit } from "~/http/visit.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return new Response(JSON.stringify(describeApp(await openVisit(args, "page"))), {
    headers: { "Content-Type": "application/manifest+json; charset=utf-8", "Cache-Control": "no-cache" },
  });
}
