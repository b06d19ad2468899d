import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { pageOf } from "~/platform/paging/fields.server";
import { listOwnProceedings, listSteps } from "./get-proceeding.server";
import { listProceedings } from "./list-proceedings.server";
import { openProceeding } from "./open-proceeding.server";
import { downloadPaper } from "./papers.server";
import { stepView } from "./step-views.server";
import { proceedingSummary } from "./views.server";

const proceedingList = {
  method: "GET",
  operation: listProceedings,
  output: pageOf(proceedingSummary),
} as const;

export const proceedingCalls = [
  defineCall({
    ...proceedingList,
    path: "/api/v1/admin/proceedings",
    summary: "List and search proceedings",
  }),
  defineCall({ ...proceedingList, path: "/api/v1/admin/proceedings/search", summary: "Search proceedings" }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/proceedings",
    summary: "Open a proceeding from a template",
    operation: openProceeding,
    output: proceedingSummary,
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/admin/proceedings/{id}/steps",
    params: { id: "proceedingId" },
    summary: "The steps of a proceeding, with their documents and papers",
    operation: listSteps,
    output: z.array(stepView),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/proceedings",
    summary: "A customer's own proceedings",
    operation: listOwnProceedings,
    output: z.array(proceedingSummary.extend({ steps: z.array(stepView) })),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/papers/{paperId}/file",
    summary: "A paper that staff attached to a step",
    operation: downloadPaper,
    output: "file",
  }),
];
