import { z } from "zod";
import { asUnchecked, defineOperation } from "~/access/operation.server";
import { notFound } from "~/platform/refusal";
import { analyticsLists } from "./analytics/sources.server";
import { financeLists } from "./finance/sources.server";
import { projectLists } from "./project/sources.server";

const lists = { project: projectLists, analytics: analyticsLists, finance: financeLists };

/** The rows that a figure was made of. */
export const listBehind = defineOperation({
  needs: "staff",
  input: z.looseObject({ dashboard: z.string() }),

  async run(context, input) {
    if (!Object.hasOwn(lists, input.dashboard)) throw notFound();
    const dashboard = input.dashboard as keyof typeof lists;
    return { dashboard, ...(await lists[dashboard].list(context, asUnchecked(input))) };
  },
});
