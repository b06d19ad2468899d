import { expect, test } from "vitest";
import { sendMessage } from "~/features/chats/send-message.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { aCase, anUpload } from "../../../../test/support/cases";
import { anAdministrator } from "../../../../test/support/people";
import {
  aConversation,
  connectWhatsApp,
  deliver,
  graph,
  phone,
  templateIds,
} from "../../../../test/support/whatsapp";
import { runQueuedJobs } from "../../../../test/support/worker";
import { openLine } from "../line.server";
import { bindTemplate, getWhatsAppSettings, saveNoticeTemplates } from "../settings.server";
import { offerTemplates, sendTemplate } from "./send-template.server";
import { syncTemplates } from "./sync.server";

connectWhatsApp();

test("every page of templates is copied, and a change at Meta keeps what fills them", async () => {
  const admin = await anAdministrator();
  const { retomar: templateId } = await templateIds(admin);
  await bindTemplate(admin, { templateId, bindings: { body_1: "customer.name", body_2: "proceeding.name" } });
  expect((await getWhatsAppSettings(admin)).templates).toHaveLength(7);

  graph.templates = [{ ...graph.templates[0], status: "PAUSED" }];
  await deliver({ event: "PAUSED" }, "message_template_status_update");
  expect((await getWhatsAppSettings(admin)).templates).toMatchObject([
    { id: templateId, isSendable: false, bindings: { body_2: "proceeding.name" } },
  ]);

  graph.accessToken = "renewed";
  await expect(syncTemplates(admin)).rejects.toMatchObject({ code: "whatsapp.notSynced" });
  expect((await getWhatsAppSettings(admin)).templates).toHaveLength(1);
});

test("staff write first by template, filled from the contact, and that opens no window", async () => {
  const { admin, adviser, contactId } = await aCase();
  await updateContact(adviser, { contactId, phone: `+${phone}` });
  const { retomar: templateId } = await templateIds(admin);
  await bindTemplate(admin, {
    templateId,
    bindings: { body_1: "customer.firstName", body_2: "proceeding.name" },
  });
  const { chatId } = await openLine(adviser, { contactId });
  expect((await offerTemplates(adviser, { chatId })).find(({ id }) => id === templateId).values).toEqual({
    body_1: "Lucía",
    body_2: "Study permit",
  });

  const sending = { chatId, templateId, values: { body_2: "su\nvisa {{1}}" }, clientKey: "k" };
  const [message] = [await sendTemplate(adviser, sending), await sendTemplate(adviser, sending)];
  await runQueuedJobs();
  expect(message.body).toBe("Hola, Lucía. Tenemos novedades sobre su visa {{1}}.");
  expect(graph.sent).toMatchObject([
    {
      template: {
        name: "retomar",
        language: { code: "es" },
        components: [{ parameters: [{ text: "Lucía" }, { text: "su visa {{1}}" }] }],
      },
    },
  ]);
  await expect(sendMessage(adviser, { chatId, value: "Hola" })).rejects.toMatchObject({ status: 409 });
});

test("only approved ones are offered, the contact's language first", async () => {
  const admin = await anAdministrator();
  const { id: contactId } = await createContact(admin, {
    firstName: "Ann",
    phone: `+${phone}`,
    language: "en",
  });
  await templateIds(admin);
  const offered = await offerTemplates(admin, await openLine(admin, { contactId }));
  expect(offered.map(({ name, language }) => `${name} ${language}`)).toEqual([
    "retomar en_US",
    "ingreso es",
    "oferta es",
    "rechazo es",
    "recibo es",
    "retomar es",
  ]);
});

test("one that lacks a value, a file or approval is refused by name", async () => {
  const { admin, chatId } = await aConversation();
  const ids = await templateIds(admin);
  const fieldsOf = (name) =>
    sendTemplate(admin, { chatId, templateId: ids[name] }).catch(({ details }) =>
      Object.keys(details.fields),
    );
  expect([await fieldsOf("retomar"), await fieldsOf("recibo"), await fieldsOf("encuesta")]).toEqual([
    ["values.body_2"],
    ["file"],
    ["templateId"],
  ]);

  await sendTemplate(admin, { chatId, templateId: ids.recibo, file: await anUpload("recibo.pdf") });
  await runQueuedJobs();
  expect(graph.sent[0].template.components).toMatchObject([
    { type: "header", parameters: [{ document: { filename: "recibo.pdf" } }] },
  ]);
});

test("a notice takes only a template that fills itself", async () => {
  const admin = await anAdministrator();
  const { ingreso } = await templateIds(admin);
  const codeOf = (choice) =>
    saveNoticeTemplates(admin, choice).catch(({ details }) => Object.values(details.fields)[0].code);
  expect(await codeOf({ requested: "retomar" })).toBe("whatsapp.notAutomatic");
  expect(await codeOf({ signIn: "rechazo" })).toBe("whatsapp.hasNoLink");

  await saveNoticeTemplates(admin, { signIn: "ingreso" });
  await expect(bindTemplate(admin, { templateId: ingreso })).rejects.toMatchObject({
    code: "whatsapp.carriesNotice",
  });
});

const withButton = (url) => ({
  name: "cita",
  language: "es",
  status: "APPROVED",
  components: [
    { type: "BODY", text: "Vea su cita." },
    { type: "BUTTONS", buttons: [{ type: "URL", text: "Ver", url }] },
  ],
});

test("a button that leads to another site is never given the portal's address", async () => {
  const { admin, chatId } = await aConversation();
  graph.templates = [withButton("https://citas.test/{{1}}")];
  const { cita: templateId } = await templateIds(admin);
  expect(await offerTemplates(admin, { chatId })).toMatchObject([{ values: { button0_1: "" } }]);
  await expect(saveNoticeTemplates(admin, { signIn: "cita" })).rejects.toMatchObject({
    details: { fields: { signIn: { code: "whatsapp.buttonElsewhere" } } },
  });

  await sendTemplate(admin, { chatId, templateId, values: { button0_1: "https://citas.test/sala 2" } });
  await runQueuedJobs();
  expect(graph.sent[0].template.components).toMatchObject([{ parameters: [{ text: "sala%202" }] }]);
});

test("a carousel is not offered", async () => {
  const { admin, chatId } = await aConversation();
  const [plain] = graph.templates;
  graph.templates = [{ ...plain, components: [...plain.components, { type: "CAROUSEL", cards: [] }] }];
  await syncTemplates(admin);
  expect(await offerTemplates(admin, { chatId })).toEqual([]);
});

test("a value that makes the text too long for Meta is refused with the length that fits", async () => {
  const { admin, chatId } = await aConversation();
  const { retomar: templateId } = await templateIds(admin);
  const send = (length) =>
    sendTemplate(admin, { chatId, templateId, values: { body_2: "a".repeat(length) } });
  await expect(send(988)).rejects.toMatchObject({
    details: { fields: { "values.body_2": { code: "whatsapp.valueTooLong", values: { limit: 987 } } } },
  });
  expect((await send(987)).body).toHaveLength(1024);
});

test("a decision's template does not start out naming the documents that are missing", async () => {
  const { admin, adviser, contactId } = await aCase();
  await updateContact(adviser, { contactId, phone: `+${phone}` });
  await templateIds(admin);
  const line = await openLine(adviser, { contactId });
  const documentsIn = async () =>
    (await offerTemplates(adviser, line)).find(({ name }) => name === "rechazo").values.body_documento;
  expect(await documentsIn()).not.toBe("");
  await saveNoticeTemplates(admin, { rejected: "rechazo" });
  expect(await documentsIn()).toBe("");
});
