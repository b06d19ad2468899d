import { defineCall } from "~/http/calls/define.server";
import { exportContacts, exportLeads } from "./contact-lists.server";
import { exportContracts, exportInstalments, exportPayments } from "./money-lists.server";
import {
  exportAudit,
  exportInquiries,
  exportMeetings,
  exportProceedings,
  exportReviewQueue,
  exportTasks,
} from "./work-lists.server";

const lists = {
  contacts: exportContacts,
  leads: exportLeads,
  inquiries: exportInquiries,
  proceedings: exportProceedings,
  documents: exportReviewQueue,
  tasks: exportTasks,
  meetings: exportMeetings,
  contracts: exportContracts,
  instalments: exportInstalments,
  payments: exportPayments,
  audit: exportAudit,
};

export const exportCalls = Object.entries(lists).map(([name, operation]) =>
  defineCall({
    method: "GET",
    path: `/api/v1/admin/${name}/export`,
    summary: `The ${name} list under its filters, as CSV or XLSX`,
    operation,
    output: "file",
  }),
);
