import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { getIconSet } from "./icons.server";

export const iconSetCalls = [
  defineCall({
    method: "GET",
    path: "/api/ui/icons/{set}",
    summary: "The names in one of the seven sets of icons",
    operation: getIconSet,
    output: z.object({
      namespace: z.string(),
      name: z.string(),
      grid: z.number(),
      list: z.array(z.string()),
    }),
  }),
];
