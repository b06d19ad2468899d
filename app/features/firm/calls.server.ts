import type { AnyCall } from "~/http/calls/define.server";

export const firmCalls: AnyCall[] = [];
