import { contactView } from "~/features/contacts/views.server";
import { defineCall } from "~/http/calls/define.server";
import { mergeContacts } from "./duplicates/merge-contacts.server";
import { exportWholeFile } from "./whole-file/export-file.server";

const params = { id: "contactId" };

export const lifecycleCalls = [
  defineCall({
    method: "POST",
    path: "/api/v1/admin/contacts/{id}/merge",
    params,
    summary: "Merge a duplicate into a contact",
    operation: mergeContacts,
    output: contactView,
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/admin/contacts/{id}/whole-file",
    params,
    summary: "Everything on file about a person, as a ZIP",
    operation: exportWholeFile,
    output: "file",
  }),
];
