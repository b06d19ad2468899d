import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { pageOf } from "~/platform/paging/fields.server";
import { archiveContact, restoreContact } from "./archive-contact.server";
import { createContact } from "./create-contact.server";
import { getContact } from "./get-contact.server";
import { listContacts } from "./list-contacts.server";
import { listVisits, visitView } from "./list-visits.server";
import { updateContact } from "./update-contact.server";
import { contactSummary, contactView } from "./views.server";

const oneContact = { path: "/api/v1/admin/contacts/{id}", params: { id: "contactId" }, output: contactView };

const contactList = {
  method: "GET",
  operation: listContacts,
  output: pageOf(
    contactSummary.extend({ avatar: z.string().nullable(), displayPhone: z.string().nullable() }),
  ),
} as const;

export const contactCalls = [
  defineCall({ ...contactList, path: "/api/v1/admin/contacts", summary: "List and search contacts" }),
  defineCall({ ...contactList, path: "/api/v1/admin/contacts/search", summary: "Search contacts" }),
  defineCall({
    method: "GET",
    path: "/api/v1/contacts/{id}/visitors",
    params: { id: "contactId" },
    summary: "A contact's latest 100 sign-ins to the portal, newest first",
    operation: listVisits,
    output: z.array(visitView),
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/contacts",
    summary: "Create a contact, assigned to the caller",
    operation: createContact,
    output: contactView,
  }),
  defineCall({ ...oneContact, method: "GET", summary: "Read a contact", operation: getContact }),
  defineCall({ ...oneContact, method: "PATCH", summary: "Change the fields sent", operation: updateContact }),
  defineCall({ ...oneContact, method: "DELETE", summary: "Archive a contact", operation: archiveContact }),
  defineCall({
    ...oneContact,
    method: "POST",
    path: "/api/v1/admin/contacts/{id}/restore",
    summary: "Bring a contact back from the archive",
    operation: restoreContact,
  }),
];
