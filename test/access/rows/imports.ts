import { previewImport } from "~/features/imports/commands.server";
import { aSheet, importSheet } from "../../support/spreadsheets";
import { advisers } from "../answers";

const itsAuthor = { ...advisers, admin: 404, groupmate: 404, stranger: 404 };
// The world's file is a PDF, so those who get through are told that it is no spreadsheet.
const uploaders = { ...advisers, admin: 422, owner: 422, groupmate: 422, stranger: 422 };

export async function prepare({ actors: { owner } }) {
  const { importId } = await previewImport(owner, { file: await aSheet(["Nombre", "Lucía Gómez"]) });
  const { id: doneImportId } = await importSheet(owner, ["Nombre,Correo", "Pía Mora,", "Lucía Paz,no"]);
  return { importId, doneImportId };
}

export const pages = {
  "/admin/customers/imports": advisers,
  "/admin/customers/imports/:importId": itsAuthor,
};

export const forms = {
  "/admin/customers/imports": { upload: [uploaders, { file: ":file" }] },
  "/admin/customers/imports/:importId": {
    changePlan: [itsAuthor, { type: "lead" }],
    start: [itsAuthor],
    undo: [{ ...itsAuthor, owner: 409 }],
    discard: [itsAuthor],
  },
};

export const calls = {
  "POST /api/v1/admin/contacts/import": [uploaders, { file: ":file" }],
  "GET /api/v1/admin/imports/:doneImportId": [itsAuthor],
  "GET /api/v1/admin/imports/:doneImportId/rows": [itsAuthor],
  "GET /api/v1/admin/imports/:doneImportId/failed-rows": [itsAuthor],
  "POST /api/v1/admin/imports/:doneImportId/undo": [itsAuthor],
};
