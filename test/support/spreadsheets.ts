import { readFileSync } from "node:fs";
import writeExcelFile from "write-excel-file/node";
import { getContact } from "~/features/contacts/get-contact.server";
import { listContacts } from "~/features/contacts/list-contacts.server";
import { importContacts } from "~/features/imports/commands.server";
import { aDocumentType, anUpload, aTemplate } from "./cases";

export const sampleFile = (name) => readFileSync(`app/features/imports/fixtures/${name}`);

/** Lines of text, or a file's bytes. */
export const aSheet = (content, name = "clientes.csv") =>
  anUpload(name, Array.isArray(content) ? Buffer.from(content.join("\n")) : content);

/** Rows by the name of their sheet. */
export const aWorkbook = (sheets) =>
  writeExcelFile(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "dd/mm/yyyy" })),
  ).toBuffer();

export const importSheet = async (user, content, choices = {}) =>
  importContacts(user, { file: await aSheet(content), ...choices });

export async function contactsOf(user) {
  const { content } = await listContacts(user, { size: 100 });
  return Promise.all(content.map(({ id }) => getContact(user, { contactId: id })));
}

export const manyPeople = (count) => [
  "Nombre,Celular",
  ...Array.from({ length: count }, (_unused, index) => `Persona ${index},${3100000000 + index}`),
];

export const pia = {
  firstName: "Pía",
  lastName: "Mora",
  phone: "3105550142",
  documentNumber: "1.020.304",
  city: "Cali",
};

export async function aStudyPermit(admin) {
  const typeId = await aDocumentType(admin);
  return aTemplate(admin, [["Gather", { typeId }], ["File", { typeId }], ["Decision"]]);
}
