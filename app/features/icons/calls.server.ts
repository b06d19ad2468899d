import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { findIcons } from "./catalogue.server";

export const iconCalls = [
  defineCall({
    method: "GET",
    path: "/api/ui/icons",
    summary: "The first icons of any set whose names match, as `namespace:name`",
    operation: findIcons,
    output: z.array(z.string()),
  }),
];
