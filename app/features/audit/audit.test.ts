import { expect, test } from "vitest";
import { firm } from "~db/schema/firm";
import { sendMessage } from "~/features/chats/send-message.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { saveBusinessHours } from "~/features/firm/hours.server";
import { listMails, readMail } from "~/features/firm/outbox.server";
import { saveRegion } from "~/features/firm/region.server";
import { deleteRole, saveRole } from "~/features/team/roles.server";
import { inviteUser, updateUser } from "~/features/team/save-user.server";
import { languages } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import typesSource from "~/platform/events/types.ts?raw";
import { aCase, anUpload } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { call } from "../../../test/support/http";
import { anAdministrator, aStaffMember } from "../../../test/support/people";
import { kinds } from "./kinds";
import { listAudit } from "./list-audit.server";
import { sentenceKeyOf } from "./word-entries.server";

const types = typesSource.match(/(?<=")\w+\.\w+(?=":)/g);

const read = async (user, filters = {}) => (await listAudit(user, { size: 100, ...filters })).page.content;
const sentences = async (user, filters) => (await read(user, filters)).map(({ sentence }) => sentence);

test.each(languages)("every type of event has its sentence in %s", (language) => {
  expect(types).toContain("file.downloaded");
  expect(types.filter((type) => !translators[language].exists(sentenceKeyOf(type)))).toEqual([]);
});

test("every type of event can be filtered for, and every setting has a label", () => {
  const named = Object.values(kinds).flat();
  expect(types.filter((type) => !named.includes(type) && !named.includes(type.split(".")[0]))).toEqual([]);

  const settings = Object.keys(firm).filter((name) => firm[name].columnType);
  const unlabelled = settings.filter((name) => !translators.en.exists(`firm:fields.${name}`));
  expect(unlabelled).toEqual(["singleton", "businessHours", "installedAt", "isDemo"]);
});

test("it names the file that someone viewed or downloaded, and leaves messages out", async () => {
  const { admin, adviser, customer, contactId, documentId, chatId } = await aCase();
  await uploadDocument(customer, { documentId, file: await anUpload("pasaporte de Lucía.pdf") });
  const url = `/api/v1/documents/${documentId}/versions/1/files/1`;
  await call(adviser, "GET", url);
  await call(adviser, "GET", `${url}?download=true`);
  await sendMessage(adviser, { chatId, value: "Hola" });

  expect((await sentences(admin)).slice(0, 2)).toEqual([
    "downloaded pasaporte de Lucía.pdf",
    "viewed pasaporte de Lucía.pdf",
  ]);
  expect(await read(admin, { kind: "downloaded", userId: adviser.id })).toMatchObject([
    { author: "Ana", contact: { id: contactId } },
  ]);
  expect(await read(admin, { kind: "downloaded", userId: admin.id })).toEqual([]);
  expect((await sentences(admin)).join()).not.toMatch(/\{\{|events\./);
});

test("it shows old and new values in the reader's language", async () => {
  const admin = await anAdministrator();
  const changesOfLatest = async () =>
    (await read({ ...admin, language: "es" }))[0].changes.map((change) => Object.values(change)).sort();

  const { id: contactId } = await createContact(admin, { firstName: "Lucía", city: "Cali" });
  await updateContact(admin, { contactId, city: "Pasto", birthDate: "1997-02-15" });
  expect(await changesOfLatest()).toEqual([
    ["Ciudad", "Cali", "Pasto"],
    ["Fecha de nacimiento", null, "15/02/1997"],
  ]);

  const { roleId } = await saveRole(admin, { name: "Lector", authorities: ["chats:list"] });
  const nora = { firstName: "Nora", email: "nora@example.com" };
  const { userId } = await inviteUser(admin, nora);
  await updateUser(admin, { userId, ...nora, roleIds: [roleId] });
  expect(await changesOfLatest()).toEqual([["Roles", null, "Lector"]]);

  await deleteRole(admin, { roleId });
  expect(await changesOfLatest()).toEqual([
    ["Nombre", "Lector", null],
    ["Ya no permite", null, "Leer chats"],
  ]);

  await saveRegion(admin, {
    formatLanguage: "es",
    country: "CO",
    currency: "CAD",
    timeZone: "America/Bogota",
  });
  expect(await changesOfLatest()).toEqual([["Moneda", "peso colombiano", "dólar canadiense"]]);

  await saveBusinessHours(admin, { weekday1: "8-18", weekday2: "8-18", weekday3: "8-18", weekday4: "8-18" });
  expect(await changesOfLatest()).toEqual([["Viernes", "08:00-18:00", null]]);
});

test("looking at a one-time link in the outbox is on record", async () => {
  const admin = await anAdministrator();
  await inviteUser(admin, { firstName: "Nora", email: "nora@example.com" });
  await readMail(admin, { mailId: (await listMails(admin)).page.content[0].id });
  expect(await sentences(admin, { kind: "viewed" })).toEqual([
    "viewed the one-time link in a mail to nora@example.com",
  ]);
});

test("an auditor learns nothing of a contact that they cannot see, not even its sign-ins", async () => {
  const { admin, contactId } = await aCase();
  const auditor = await aStaffMember({ holding: ["audit:list", "customers:create"] });
  await createContact(auditor, { firstName: "Mateo" });

  const { page } = await listAudit(auditor, { size: 100 });
  expect(JSON.stringify(page)).not.toContain("Lucía");
  expect(page.totalElements).toBe(page.content.length);
  expect(page.content[0]).toMatchObject({ sentence: "created the contact", contact: { name: "Mateo" } });
  await expect(listAudit(auditor, { contactId })).rejects.toMatchObject({ status: 404 });
  expect(await read(admin, { contactId, kind: "signIns" })).toMatchObject([{ author: "Lucía Gómez" }]);
});

test("days are the firm's, and pages follow each other without a gap", async () => {
  const admin = await anAdministrator();
  // Bogotá is five hours behind.
  for (const at of ["03-11T04:59", "03-11T05:00", "03-12T04:59", "03-12T05:00"]) {
    clock.set(`2026-${at}:00Z`);
    await createContact(admin, { firstName: at });
  }
  const eleventh = await read(admin, { from: "11/03/2026", until: "11/03/2026" });
  expect(eleventh.map(({ contact }) => contact.name)).toEqual(["03-12T04:59", "03-11T05:00"]);

  const { page: first } = await listAudit(admin, { size: 3 });
  const { page: second } = await listAudit(admin, { size: 3, after: first.next });
  expect([...first.content, ...second.content]).toEqual(await read(admin));
  expect(await read(admin, { size: 3, before: second.previous })).toEqual(first.content);
});
