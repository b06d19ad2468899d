import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { asUnchecked } from "~/access/operation.server";
import { followLink } from "~/features/campaigns/follow-link.server";
import { readQuery } from "~/http/request-input.server";
import { openVisit } from "~/http/visit.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const input = asUnchecked({ ...readQuery(args.request), ...args.params });
  const path = await followLink(await openVisit(args, "page"), input);
  return redirect(path, { headers: { "Cache-Control": "no-store" } });
}
