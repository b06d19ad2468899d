import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { listTemplates, templateSummary } from "./get-templates.server";

export const templateCalls = [
  defineCall({
    method: "GET",
    path: "/api/v1/admin/proceeding-templates",
    summary: "The templates that a proceeding can be opened from",
    operation: listTemplates,
    output: z.array(templateSummary),
  }),
];
