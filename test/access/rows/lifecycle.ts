import { administrators, advisers, itsStaff } from "../answers";

export const pages = {
  "/admin/customers/duplicates": advisers,
  "/admin/customers/:contactId/merge": itsStaff,
  "/admin/customers/:contactId/merge?sourceId=:relativeId": itsStaff,
  "/admin/customers/:contactId/erase": administrators,
};

export const forms = {
  "/admin/customers/duplicates": {
    markDistinct: [
      { ...itsStaff, admin: 422, owner: 422, groupmate: 422 },
      { contactId: ":relativeId", otherId: ":relativeId" },
    ],
  },
  "/admin/customers/:contactId/merge": { merge: [itsStaff, { sourceId: ":relativeId" }] },
  "/admin/customers/:contactId/erase": {
    erase: [{ ...administrators, admin: 422 }, { name: "Someone else" }],
  },
};

export const calls = {
  "POST /api/v1/admin/contacts/:contactId/merge": [itsStaff, { sourceId: ":relativeId" }],
  "GET /api/v1/admin/contacts/:contactId/whole-file": [itsStaff],
};
