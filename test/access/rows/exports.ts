import { administrators, advisers } from "../answers";

const lists = [
  "contacts",
  "leads",
  "inquiries",
  "proceedings",
  "documents",
  "tasks",
  "meetings",
  "contracts",
  "instalments",
  "payments",
];

export const calls = {
  ...Object.fromEntries(lists.map((list) => [`GET /api/v1/admin/${list}/export`, [advisers]])),
  "GET /api/v1/admin/audit/export": [administrators],
};
