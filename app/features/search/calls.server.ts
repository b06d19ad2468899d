import { z } from "zod";
import { defineCall, type AnyCall } from "~/http/calls/define.server";
import { searchGroups } from "./results";
import type { defineSearch } from "./search.server";

const hit = z.object({
  id: z.string(),
  name: z.string(),
  detail: z.string().nullable(),
  avatar: z.string().nullable(),
  link: z.string(),
});

export const searchCalls = (search: ReturnType<typeof defineSearch>): AnyCall[] => [
  defineCall({
    method: "POST",
    path: "/api/common/search",
    summary: "Search everything that the caller may see",
    operation: search,
    output: z.record(z.enum(searchGroups), z.array(hit)),
  }),
];
