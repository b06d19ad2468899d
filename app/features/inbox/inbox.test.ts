import { describe, expect, test } from "vitest";
import { assignChat } from "~/features/chats/assign-chat.server";
import { getThread, listMessages } from "~/features/chats/get-chat.server";
import { listChats } from "~/features/chats/list-chats.server";
import { openGeneralChat } from "~/features/chats/open-chats.server";
import { scheduleMessage } from "~/features/chats/send-later.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { openTeamChat } from "~/features/chats/team-chats.server";
import { labelChat, resolveChat, snoozeChat, wakeChats } from "~/features/chats/triage.server";
import { addRelative } from "~/features/contacts/family.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { listDocuments } from "~/features/documents/list-documents.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { addDays, dayIn } from "~/platform/days";
import { aCase, anUpload } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { call } from "../../../test/support/http";
import { anAcceptedContract } from "../../../test/support/money";
import { aStaffMember, db } from "../../../test/support/people";
import { makePhoto } from "../../../test/support/specimens";
import { chatsOf, connectWhatsApp, graph, phone, rulesToldTo, write } from "../../../test/support/whatsapp";
import { fileAttachment, listFilingPlaces } from "./file-attachment.server";
import { getDesk, getInbox, getQuickDesk, listChatLabels } from "./get-inbox.server";
import { saveReply } from "./saved-replies.server";

connectWhatsApp();

const idsIn = async (user, filters = {}) => (await getInbox(user, filters)).page.content.map(({ id }) => id);

test("a resolved chat leaves the inbox, and a message but not a note brings it back", async () => {
  const { adviser, customer, chatId } = await aCase();
  await sendMessage(customer, { chatId, value: "Gracias" });
  await resolveChat(adviser, { chatId });
  await sendMessage(adviser, { chatId, value: "Cerrado", internal: true });
  expect([await idsIn(adviser), await idsIn(adviser, { state: "resolved" })]).toEqual([[], [chatId]]);
  expect((await listChats(adviser, { show: "waiting" })).content).toEqual([]);

  await sendMessage(customer, { chatId, value: "Una cosa más" });
  expect((await getInbox(adviser)).counts).toEqual({ mine: 1, unassigned: 0, team: 0 });
});

test("an empty file and a day that has passed are refused at their own fields", async () => {
  const { adviser, chatId } = await aCase();
  const file = await anUpload("vacío.pdf", Buffer.alloc(0));
  await expect(sendMessage(adviser, { chatId, file })).rejects.toMatchObject({
    details: { fields: { file: { code: "input.emptyFile" } } },
  });
  await expect(snoozeChat(adviser, { chatId, day: "2020-01-01", time: "08:00" })).rejects.toMatchObject({
    details: { fields: { day: { code: "chats.dayPassed" } } },
  });
});

test("a team chat is found by its name or a colleague's, with or without accents", async () => {
  const [adviser, colleague] = [
    await aStaffMember({ firstName: "Natalia" }),
    await aStaffMember({ firstName: "Julián" }),
  ];
  const memberIds = [colleague.actor.userId];
  const direct = await openTeamChat(adviser, { memberIds });
  const group = await openTeamChat(adviser, { memberIds, name: "Visas Canadá" });
  const find = (q) => idsIn(adviser, { type: "team", q });
  expect(await find("canada vis")).toEqual([group.chatId]);
  expect((await find("julian")).sort()).toEqual([direct.chatId, group.chatId].sort());
  expect([await find("Natalia"), await find("%")]).toEqual([[], []]);
});

test("a snoozed chat comes back when the firm next opens, and its assignee is told", async () => {
  const { adviser, customer, chatId } = await aCase();
  await sendMessage(customer, { chatId, value: "Hola" });
  clock.set("2026-03-13T20:00:00Z");
  await snoozeChat(adviser, { chatId, until: "nextDay" });
  expect((await getThread(adviser, { chatId })).snoozedUntil).toBe("2026-03-16T13:00:00.000Z");
  await wakeChats.run(adviser);
  expect(await idsIn(adviser)).toEqual([]);

  clock.set("2026-03-16T13:00:00Z");
  await wakeChats.run(adviser);
  expect([await idsIn(adviser), (await rulesToldTo(adviser)).at(-1)]).toEqual([[chatId], "chatWoke"]);
  await expect(snoozeChat(adviser, { chatId, time: "7:59" })).rejects.toMatchObject({ status: 422 });
});

test("those waiting come longest wait first", async () => {
  const { adviser, customer, steps } = await aCase();
  const chatIds = steps.map(({ chat }) => chat.id);
  for (const chatId of [...chatIds, chatIds[0]]) await sendMessage(customer, { chatId, value: "¿Hola?" });
  const { content, next } = await listChats(adviser, { show: "waiting", size: 2 });
  expect([
    ...content.map(({ id }) => id),
    ...(await idsIn(adviser, { show: "waiting", after: next })),
  ]).toEqual(chatIds);
});

test("labels and states are for the staff who see the chat", async () => {
  const { adviser, customer, chatId } = await aCase();
  await sendMessage(customer, { chatId, value: "Hola" });
  const seenByCustomer = () =>
    Promise.all(
      [{}, { label: "moroso" }, { state: "resolved" }].map((filters) => listChats(customer, filters)),
    );
  const before = await seenByCustomer();
  await labelChat(adviser, { chatId, added: "Moroso, urgente, moroso" });
  expect([await listChatLabels(adviser), await listChatLabels(await aStaffMember())]).toEqual([
    ["moroso", "urgente"],
    [],
  ]);
  expect([await idsIn(adviser, { label: "moroso" }), await idsIn(adviser, { label: "otro" })]).toEqual([
    [chatId],
    [],
  ]);

  await resolveChat(adviser, { chatId });
  expect(await seenByCustomer()).toEqual(before);
});

test("a transfer can carry a note", async () => {
  const { admin, adviser, chatId } = await aCase();
  await assignChat(adviser, { chatId, assignedTo: admin.id, note: "Pide un descuento" });
  expect(await listMessages(admin, { chatId })).toMatchObject([
    { body: "Pide un descuento", internal: true },
  ]);
  expect(await rulesToldTo(admin)).toEqual(["colleagueNoted", "chatAssigned"]);
});

test("search finds the starts of words in messages, whatever their accents, and opens the chat there", async () => {
  const { adviser, customer, chatId } = await aCase();
  const { id } = await sendMessage(customer, {
    chatId,
    value: "Le cuento que ayer por fin llegó la CITACIÓN de Núñez (AB-123)",
  });
  await sendMessage(adviser, { chatId, value: "La citación es falsa", internal: true });
  const found = async (user, q) =>
    (await call(user, "GET", `/api/v1/messages/search?q=${encodeURIComponent(q)}`)).json;

  for (const q of ["nunez citac", "NU\u0301N\u0303EZ", "ab-123"])
    expect(await found(adviser, q), q).toMatchObject([{ id, title: "Lucía Gómez" }]);
  expect((await found(customer, "citacion")).map(({ excerpt }) => excerpt)).toEqual([
    "… por fin llegó la CITACIÓN de Núñez (AB-123)",
  ]);
  for (const q of ["itacion", "'&|!:*\\"]) expect(await found(adviser, q), q).toEqual([]);
  expect(await found(await aStaffMember(), "citacion")).toEqual([]);

  for (let count = 0; count < 25; count++) await sendMessage(customer, { chatId, value: "Más" });
  const { messages, isLatest } = await getThread(adviser, { chatId, around: id });
  expect([messages[0].id, messages.length, isLatest]).toEqual([id, 20, false]);
});

describe("beside a chat", () => {
  test("stand the step and the missing documents, and saved replies filled from them", async () => {
    const { adviser, chatId } = await aCase();
    await saveReply(adviser, {
      name: "Faltan",
      body: "{{customer.firstName}}, falta: {{ documents }}. Debe {{balance}}.",
    });
    expect(await getDesk(adviser, { chatId })).toMatchObject({
      proceedings: [{ name: "Study permit", step: { name: "Gather" } }],
      missing: [{ name: "Passport" }],
      balances: [],
      replies: [{ body: "Lucía, falta: Passport. Debe [⚠ Balance]." }],
    });
    for (const reply of [
      { name: "faltan", body: "x" },
      { name: "a", body: "{{clave}}" },
      { name: "a", body: "{{link" },
    ])
      await expect(saveReply(adviser, reply)).rejects.toMatchObject({ status: 422 });
  });

  test("a reply with a gap reaches no customer, now or later, until the gap is filled", async () => {
    const { adviser, customer, chatId } = await aCase();
    await saveReply(adviser, { name: "Debe", body: "Debe {{balance}}." });
    const { body: value } = (await getDesk(adviser, { chatId })).replies.find(({ name }) => name === "Debe");
    const refusal = { details: { fields: { value: { code: "chats.gap", values: { gap: "[⚠ Balance]" } } } } };
    await expect(sendMessage(adviser, { chatId, value })).rejects.toMatchObject(refusal);
    const day = addDays(dayIn("UTC", clock.now()), 3);
    await expect(scheduleMessage(adviser, { chatId, value, day, time: "09:00" })).rejects.toMatchObject(
      refusal,
    );

    await sendMessage(adviser, { chatId, value, internal: true });
    await sendMessage(adviser, { chatId, value: "Debe [Balance] {{balance}}" });
    expect(await listMessages(customer, { chatId })).toMatchObject([{ body: "Debe [Balance] {{balance}}" }]);
  });

  test("the quick chat has saved replies and those who can be told, only for a chat in sight", async () => {
    const { adviser, chatId } = await aCase();
    const stranger = await aStaffMember();
    await saveReply(adviser, { name: "Hola", body: "Hola, {{customer.firstName}}" });
    const { replies, colleagues } = await getQuickDesk(adviser, { chatId });
    expect(replies.map(({ body }) => body)).toContain("Hola, Lucía");
    expect(colleagues.map(({ id }) => id)).toContain(adviser.actor.userId);
    expect(colleagues.map(({ id }) => id)).not.toContain(stranger.actor.userId);
    expect([await getQuickDesk(stranger, { chatId }), await getQuickDesk(adviser, {})]).toEqual([null, null]);
  });

  test("stands the balance, for those who may list contracts", async () => {
    const { adviser, contactId, read } = await anAcceptedContract();
    await db.transaction((tx) => openGeneralChat(tx, contactId, clock.now()));
    const [{ id: chatId }] = (await listChats(adviser, { contactId })).content;
    const [{ owed }] = (await getDesk(adviser, { chatId })).balances;
    expect(owed.replace(/\D/g, "")).toBe((await read()).balance);
    expect(
      await getDesk(await aStaffMember({ holding: ["chats:list", "customers:all"] }), { chatId }),
    ).toMatchObject({
      proceedings: null,
      missing: null,
      balances: null,
    });
  });
});

describe("a document that comes in a chat", () => {
  test("is filed in the applicant's file when their spouse sends it, page by page, and once", async () => {
    const { adviser, contactId, templateId } = await aCase();
    const { relativeId } = await addRelative(adviser, { contactId, kind: "spouse", firstName: "Pablo" });
    await updateContact(adviser, { contactId: relativeId, phone: `+${phone}` });
    await openProceeding(adviser, { contactId, templateId, memberIds: [relativeId] });
    const photos = [await makePhoto(), await makePhoto()];
    for (const photo of photos) await write({ image: { id: graph.hold(photo) } });
    const [{ id: chatId }] = await chatsOf(adviser);
    const [front, back] = await listMessages(adviser, { chatId });
    const { id: documentId } = (await listFilingPlaces(adviser, { chatId })).find(
      ({ about }) => about.id === relativeId,
    );

    await Promise.all([1, 2].map(() => fileAttachment(adviser, { messageId: front.id, documentId })));
    await fileAttachment(adviser, { messageId: back.id, pageOf: documentId });
    const filed = (await listDocuments(adviser, { contactId })).find(({ id }) => id === documentId);
    expect(filed).toMatchObject({ status: "uploaded", version: 2 });
    expect(
      await Promise.all(filed.files.map(async ({ url }) => (await call(adviser, "GET", url)).bytes)),
    ).toEqual(photos);
    expect((await listMessages(adviser, { chatId }))[0].details.filedAs).toEqual({
      id: documentId,
      name: "Passport",
    });
  });

  test("cannot be put in a stranger's file", async () => {
    const [{ admin, customer, chatId }, { documentId }] = [await aCase(), await aCase()];
    const { id: messageId } = await sendMessage(customer, { chatId, file: await anUpload() });
    await expect(fileAttachment(admin, { messageId, documentId })).rejects.toMatchObject({ status: 404 });
  });
});
