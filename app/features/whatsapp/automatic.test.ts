import { describe, expect, test } from "vitest";
import { holidays } from "~db/schema/firm";
import { listMessages } from "~/features/chats/get-chat.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { listConsents, takeDownConsents } from "~/features/consents/staff-consents.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { rejectDocument } from "~/features/documents/review-document.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { mergeContacts } from "~/features/lifecycle/duplicates/merge-contacts.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { enterByLink } from "~/features/users/links/enter.server";
import { aCase, anUpload, uploadAndApprove } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { tablesHolding } from "../../../test/support/dump";
import { call, cookieOf } from "../../../test/support/http";
import { anAdministrator, db, guest } from "../../../test/support/people";
import {
  advanceHours,
  aConversation,
  chatsOf,
  connectWhatsApp,
  deliver,
  graph,
  phone,
  rulesToldTo,
  settle,
  templateIds,
  write,
} from "../../../test/support/whatsapp";
import { chooseNotices, confirmNumber, getLine } from "./line.server";
import { chooseOwnNotices, getOwnNotices } from "./own-notices.server";
import { requestLinkByAnyWay } from "./request-link.server";
import { saveAwayReply, saveNoticeTemplates } from "./settings.server";
import { offerTemplates, sendTemplate } from "./templates/send-template.server";

connectWhatsApp();

const tokenIn = (sent) => /token=([\w-]+)/.exec(JSON.stringify(sent))?.[1];

async function whoEnters(token) {
  const headers = await cookieOf(await enterByLink(await guest(), { token }));
  return async () => (await call(null, "GET", "/api/common/user", undefined, headers)).json;
}

async function askForLink(typed = "300 555 0101") {
  const way = await requestLinkByAnyWay(await guest(), { email: typed });
  await settle();
  return way;
}

async function aCustomerOnWhatsApp() {
  const played = await aCase();
  await updateContact(played.adviser, { contactId: played.contactId, phone: `+${phone}` });
  await settle();
  await write("Hola");
  const [{ id: chatId }] = await chatsOf(played.adviser);
  return { ...played, chatId };
}

describe("out of hours", () => {
  test("one reply goes out in each closed period, with a link that only the phone holds", async () => {
    await db.insert(holidays).values({ day: "2026-03-16", name: "Puente" });
    clock.set("2026-03-14T01:00:00Z");
    const { admin } = await aConversation();
    await write("¿Hay alguien?");
    const [{ text }] = graph.sent;
    expect(text.body).toMatch(/fuera del horario[^]*martes, 17 de marzo.*8:00[^]*\/token\?token=/);
    expect(await tablesHolding(tokenIn(text))).toEqual([]);
    expect(await chatsOf(admin)).toMatchObject([
      { unreadCount: 2, waitingSince: "2026-03-14T01:00:00.000Z", messages: [{ body: "¿Hay alguien?" }] },
    ]);
    advanceHours(12);
    expect(await (await whoEnters(tokenIn(text)))()).toMatchObject({ type: "LEAD", firstName: "Rosa" });

    for (const instant of ["2026-03-16T15:00:00Z", "2026-03-17T13:00:00Z"]) {
      clock.set(instant);
      await write("Sigo aquí");
    }
    expect(graph.sent).toHaveLength(1);
    clock.set("2026-03-17T23:00:00Z");
    await write("Buenas noches");
    expect(graph.sent).toHaveLength(2);
  });

  test("none goes out while an adviser is answering", async () => {
    const { admin, chatId } = await aConversation();
    clock.set("2026-03-11T03:00:00Z");
    await sendMessage(admin, { chatId, value: "¿Podemos hablar ahora?" });
    await settle();
    await write("Sí");
    expect(graph.sent).toHaveLength(1);
    advanceHours(1);
    await write("¿Sigue ahí?");
    expect(graph.sent[1].text.body).toContain("fuera del horario");
  });

  test("a number that merely matches a contact gets the firm's own words, and no link", async () => {
    clock.set("2026-03-11T03:00:00Z");
    const admin = await anAdministrator();
    await saveAwayReply(admin, { sendsAwayReply: true, awayReplies: { fr: "Nous dormons." } });
    await createContact(admin, { firstName: "Zoé", phone: `+${phone}`, language: "fr" });
    await write("Bonsoir");
    expect(graph.sent[0].text.body).toMatch(/^Nous dormons\.\n\n.*mercredi 11 mars[^/]*$/);

    await saveAwayReply(admin, { sendsAwayReply: false });
    await write("Hola", {}, "573005550102");
    expect(graph.sent).toHaveLength(1);
  });
});

describe("a sign-in link by phone", () => {
  test("goes to the number that made the lead, by template once the window has closed", async () => {
    const { admin } = await aConversation();
    await templateIds(admin);
    await saveNoticeTemplates(admin, { signIn: "ingreso" });
    expect(await askForLink()).toBe("whatsapp");
    advanceHours(25);
    await askForLink("+57 300-555-0101");

    const [asText, { template }] = graph.sent;
    expect(tokenIn(asText.text)).toBeDefined();
    expect(template.components[1]).toMatchObject({
      sub_type: "url",
      parameters: [{ text: expect.stringMatching(/^token\?token=/) }],
    });
    expect((await (await whoEnters(tokenIn(template)))()).firstName).toBe("Rosa");
  });

  test("can be sent by staff with its template, to the person's own number alone", async () => {
    const { admin, adviser, chatId } = await aCustomerOnWhatsApp();
    const { ingreso: templateId } = await templateIds(admin);
    await saveNoticeTemplates(admin, { signIn: "ingreso" });
    const send = () => sendTemplate(adviser, { chatId, templateId });
    expect((await offerTemplates(adviser, { chatId })).map(({ id }) => id)).not.toContain(templateId);
    await expect(send()).rejects.toMatchObject({ code: "whatsapp.notConfirmed" });

    await confirmNumber(adviser, { chatId, isOwn: true });
    await send();
    await settle();
    const token = tokenIn(graph.sent);
    expect(await tablesHolding(token)).toEqual([]);
    expect((await (await whoEnters(token))()).firstName).toBe("Lucía");
  });

  test("goes to any other only while staff vouch for it, and taking that back signs the phone out", async () => {
    const { adviser, chatId } = await aCustomerOnWhatsApp();
    expect([await askForLink(), await askForLink("300 555 0199"), graph.sent]).toEqual([
      "whatsapp",
      "whatsapp",
      [],
    ]);

    await confirmNumber(adviser, { chatId, isOwn: true });
    await askForLink();
    const whoIsIn = await whoEnters(tokenIn(graph.sent[0]));
    expect((await whoIsIn()).firstName).toBe("Lucía");
    await confirmNumber(adviser, { chatId, isOwn: false });
    await askForLink();
    expect([(await whoIsIn()).code, graph.sent.length]).toEqual(["input.unauthenticated", 1]);
  });

  test.each([
    [
      "the phone is taken off the file",
      ({ admin, contactId }) => updateContact(admin, { contactId, phones: [] }),
    ],
    [
      "the lead is merged into someone's file",
      async ({ admin, contactId }) =>
        mergeContacts(admin, {
          contactId: (await createContact(admin, { firstName: "Rosa" })).id,
          sourceId: contactId,
        }),
    ],
    [
      "the number comes back with another user id",
      async () => [await write("a", { from_user_id: "CO.1" }), await write("b", { from_user_id: "CO.2" })],
    ],
  ])("stops when %s", async (_name, change) => {
    await change(await aConversation());
    await askForLink();
    expect(graph.sent).toEqual([]);
  });
});

describe("opting out", () => {
  const preference = (value, timestamp) =>
    deliver(
      { user_preferences: [{ wa_id: phone, category: "marketing_messages", value, timestamp }] },
      "user_preferences",
    );

  test.each([
    ["a keyword", () => write(" ¡No MÁS! ")],
    ["WhatsApp's own setting", () => preference("stop", "1773154800")],
  ])("by %s withdraws consent and stops marketing", async (_name, optOut) => {
    const { admin, chatId, contactId } = await aConversation();
    const { oferta: templateId } = await templateIds(admin);
    await takeDownConsents(admin, { contactId, granted: ["whatsapp"], evidence: "Por teléfono" });
    await write("No más por hoy, stop");
    expect((await getLine(admin, { chatId })).optedOutAt).toBeNull();

    await optOut();
    expect(JSON.stringify(await listConsents(admin, { contactId }))).toMatch(
      /"granted":false[^}]*"evidence":"Lo /,
    );
    expect((await offerTemplates(admin, { chatId })).map(({ id }) => id)).not.toContain(templateId);
    await expect(sendTemplate(admin, { chatId, templateId })).rejects.toMatchObject({
      code: "whatsapp.optedOut",
    });
  });

  test("is undone by resuming, but not by an older event that comes late", async () => {
    const { admin, chatId } = await aConversation();
    const isOut = async () => (await getLine(admin, { chatId })).optedOutAt !== null;
    await preference("stop", "1773154700");
    await preference("resume", "1773154600");
    expect(await isOut()).toBe(true);
    await write("Alta");
    expect(await isOut()).toBe(false);
  });
});

describe("document notices", () => {
  test("go only to a customer who prefers WhatsApp, gathered into one message of each kind", async () => {
    const { adviser, chatId, contactId, templateId, documentId } = await aCustomerOnWhatsApp();
    await uploadDocument(adviser, { documentId, file: await anUpload() });
    await rejectDocument(adviser, { documentId, reason: "Borrosa" });
    await settle();
    expect(graph.sent).toEqual([]);

    await chooseNotices(adviser, { chatId, getsNotices: true });
    await openProceeding(adviser, { contactId, templateId });
    await openProceeding(adviser, { contactId, templateId });
    await uploadAndApprove(adviser, documentId);
    await settle();
    expect(graph.sent.map(({ text }) => text.body)).toEqual([
      "Hola, Lucía. Ya aprobamos: Passport. Gracias.",
      expect.stringContaining("Para avanzar necesitamos: Passport"),
    ]);
  });

  test("ask for a step's checklist when it starts", async () => {
    const { adviser, chatId, contactId, templateId } = await aCustomerOnWhatsApp();
    await chooseNotices(adviser, { chatId, getsNotices: true });
    await openProceeding(adviser, { contactId, templateId });
    await settle();
    expect(graph.sent).toMatchObject([{ text: { body: expect.stringContaining("necesitamos: Passport.") } }]);
  });

  test("use the mapped template when the window is closed, and say so when there is none", async () => {
    const { admin, adviser, chatId, documentId } = await aCustomerOnWhatsApp();
    await templateIds(admin);
    await saveNoticeTemplates(admin, { rejected: "rechazo" });
    await chooseNotices(adviser, { chatId, getsNotices: true });
    advanceHours(26);
    await uploadDocument(adviser, { documentId, file: await anUpload() });
    await rejectDocument(adviser, { documentId, reason: "Está\nborrosa." });
    await settle();
    expect(graph.sent[0].template.components[0].parameters).toEqual([
      { type: "text", parameter_name: "nombre", text: "Lucía" },
      { type: "text", parameter_name: "documento", text: "Passport" },
      { type: "text", parameter_name: "motivo", text: "Está borrosa." },
    ]);

    await uploadAndApprove(adviser, documentId);
    await settle();
    expect((await listMessages(adviser, { chatId })).at(-1)).toMatchObject({
      status: "failed",
      failure: { reason: "noTemplate" },
    });
    expect(await rulesToldTo(adviser)).toContain("messageNotSent");
  });

  test("are the customer's own to choose, on a number that is known to be theirs", async () => {
    const { adviser, customer, chatId } = await aCustomerOnWhatsApp();
    expect(await getOwnNotices(customer)).toBeNull();
    await confirmNumber(adviser, { chatId, isOwn: true });
    await chooseOwnNotices(customer, { getsNotices: true });
    expect((await getLine(adviser, { chatId })).getsNotices).toBe(true);
  });
});
