import type { LoaderFunctionArgs } from "@remix-run/node";
import { asUnchecked } from "~/access/operation.server";
import { readFeed } from "~/features/calendar/feed.server";
import { refusalResponse } from "~/http/refusals.server";
import { readQuery } from "~/http/request-input.server";
import { openVisit } from "~/http/visit.server";
import { Refusal } from "~/platform/refusal";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const visit = await openVisit(args, "page");
  try {
    return new Response(await readFeed(visit, asUnchecked(readQuery(args.request))), {
      headers: {
        "Content-Type": "text/calendar; charset=utf-8",
        "Cache-Control": "private, no-store",
        "X-Content-Type-Options": "nosniff",
      },
    });
  } catch (error) {
    throw error instanceof Refusal ? refusalResponse(error, visit.language) : error;
  }
}
