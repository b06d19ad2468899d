import type { LoaderFunctionArgs } from "@remix-run/node";
import { followAlias } from "~/http/aliases.server";
import { serveCalls } from "~/http/calls/serve.server";
import { openVisit } from "~/http/visit.server";
import { calls } from "~/wiring/calls.server";

const serve = serveCalls(calls);

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const response = await serve(args);
  if (response.status !== 404) return response;
  return (await followAlias(await openVisit(args, "call"), args.request)) ?? response;
}

export const action = loader;
