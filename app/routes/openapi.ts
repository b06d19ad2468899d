import { json } from "@remix-run/node";
import { describeCalls } from "~/http/calls/openapi.server";
import { calls } from "~/wiring/calls.server";
import { version } from "../../package.json";

export const loader = (): Response => json(describeCalls(calls, version));
