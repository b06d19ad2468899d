import type { LoaderFunctionArgs } from "@remix-run/node";
import { toResponse } from "~/http/calls/answer.server";
import { answerCall } from "~/wiring/calls.server";

/** For the development server. In a build, `withCalls` gets to a call before the router does. */
export const loader = async ({ request }: LoaderFunctionArgs): Promise<Response> =>
  toResponse(await answerCall(request));

export const action = loader;
