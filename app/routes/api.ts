import { serveCalls } from "~/http/calls/serve.server";
import { calls } from "~/wiring/calls.server";

export const loader = serveCalls(calls);

export const action = loader;
