import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { pageOf } from "~/platform/paging/fields.server";
import { importContacts, undoImport } from "./commands.server";
import { downloadFailedRows, getImport, listImportRows } from "./queries.server";
import { importView, rowView } from "./views.server";

const params = { id: "importId" };

export const importCalls = [
  defineCall({
    method: "POST",
    path: "/api/v1/admin/contacts/import",
    summary: "Import contacts from CSV or XLSX. Above 1,000 rows a job does it, and the answer has no rows",
    operation: importContacts,
    body: { multipart: true },
    output: importView.extend({ rows: z.array(rowView).optional() }),
    isLeftToJob: (result) => !("rows" in result),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/admin/imports/{id}",
    params,
    summary: "An import's progress and totals",
    operation: getImport,
    output: importView,
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/admin/imports/{id}/rows",
    params,
    summary: "What became of each row",
    operation: listImportRows,
    output: pageOf(rowView),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/admin/imports/{id}/failed-rows",
    params,
    summary: "The failed rows with their reasons, as a spreadsheet",
    operation: downloadFailedRows,
    output: "file",
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/imports/{id}/undo",
    params,
    summary: "Undo an import, but for the contacts that someone has worked on since",
    operation: undoImport,
    output: importView,
    isLeftToJob: ({ status }) => status === "undoing",
  }),
];
