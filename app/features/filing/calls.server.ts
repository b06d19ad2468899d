import { defineCall } from "~/http/calls/define.server";
import { downloadFilingPackage } from "./package.server";

export const filingCalls = [
  defineCall({
    method: "GET",
    path: "/api/v1/admin/proceedings/{id}/filing",
    params: { id: "proceedingId" },
    summary: "A proceeding's approved documents and answers, by person, as a ZIP",
    operation: downloadFilingPackage,
    output: "file",
  }),
];
