import { administrators, advisers, documentForms, itsStaff, unconnected } from "../answers";
import { taskForms } from "./tasks";

export const pages = {
  "/admin/customers": advisers,
  "/admin/customers/new": advisers,
  "/admin/customers/:contactId": itsStaff,
  "/admin/customers/:contactId?tab=proceedings&dialog=openProceeding": itsStaff,
  "/admin/customers/:contactId?tab=documents&dialog=linkRelative": itsStaff,
  "/admin/customers/:contactId?tab=chats&dialog=assign": itsStaff,
  "/admin/customers/:contactId/edit": itsStaff,
};

export const forms = {
  "/admin/customers/new": { create: [advisers, { firstName: "Nuevo", despiteDuplicates: "true" }] },
  "/admin/customers/:contactId/edit": { update: [itsStaff, { city: "Cali" }] },
  "/admin/customers/:contactId": {
    assign: [itsStaff, { assignedTo: ":ownerId" }],
    share: [itsStaff, { groupIds: ":groupId" }],
    archive: [itsStaff],
    convert: [itsStaff],
    restore: [itsStaff],
    withdrawErasure: [administrators],
    takeDownConsents: [itsStaff, { granted: "email", evidence: "Signed form" }],
    addNote: [itsStaff, { body: "Note" }],
    deleteNote: [{ ...itsStaff, groupmate: 403 }, { noteId: ":noteId" }],
    addRelative: [itsStaff, { kind: "spouse", firstName: "Pablo" }],
    linkRelative: [
      { ...itsStaff, admin: 422, owner: 422, groupmate: 422 },
      { kind: "child", relativeId: ":relativeId" },
    ],
    unlinkRelative: [itsStaff, { relativeId: ":relativeId" }],
    invite: [itsStaff, { email: "lucia@example.com" }],
    openProceeding: [itsStaff, { templateId: ":templateId" }],
    openLine: [unconnected(itsStaff)],
    scoreAgain: [itsStaff],
    ...documentForms,
    ...taskForms,
  },
};

export const calls = {
  "GET /api/v1/admin/contacts": [advisers],
  "POST /api/v1/admin/contacts": [advisers, { firstName: "Nuevo" }],
  "GET /api/v1/admin/contacts/:contactId": [itsStaff],
  "PATCH /api/v1/admin/contacts/:contactId": [itsStaff, { city: "Cali" }],
  "DELETE /api/v1/admin/contacts/:contactId": [itsStaff],
  "POST /api/v1/admin/contacts/:contactId/restore": [itsStaff],
};
