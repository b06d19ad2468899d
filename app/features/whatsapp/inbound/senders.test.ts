import fc from "fast-check";
import { expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { sendMessage } from "~/features/chats/send-message.server";
import { archiveContact } from "~/features/contacts/archive-contact.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { getInquiry } from "~/features/inquiries/get-inquiry.server";
import { aCase } from "../../../../test/support/cases";
import { call } from "../../../../test/support/http";
import { aMember, anInquiry, aSource } from "../../../../test/support/leads";
import { aGroup, anAdministrator, aStaffMember, db } from "../../../../test/support/people";
import { makePhoto } from "../../../../test/support/specimens";
import {
  advanceHours,
  aConversation,
  chatsOf,
  connectWhatsApp,
  deliver,
  graph,
  phone,
  postWebhook,
  rulesToldTo,
  write,
} from "../../../../test/support/whatsapp";
import { runQueuedJobs } from "../../../../test/support/worker";
import { chooseOwner, getLine, openLine } from "../line.server";
import { toPhone, toWaId, variantsOf } from "../numbers";

connectWhatsApp();

test("five photos at once, one of them twice, make one lead, one chat and five messages", async () => {
  const groupId = await aGroup();
  const [first, second] = [await aMember(groupId), await aMember(groupId)];
  const sourceId = await aSource("whatsapp", { groupId });
  const referral = { source_type: "ad", source_id: "77", headline: "Estudie", source_url: "https://fb.me/x" };
  const photo = await makePhoto();
  const webhooks = [1, 2, 3, 4, 5].map(() =>
    graph.sign({
      contacts: [{ wa_id: phone, profile: { name: "Rosa María Peña" } }],
      messages: [graph.from(phone, { image: { id: graph.hold(photo) } }, { referral })],
    }),
  );
  await Promise.all([...webhooks, webhooks[2]].map(postWebhook));
  await Promise.all([runQueuedJobs(), runQueuedJobs()]);

  expect(await db.select().from(contacts)).toMatchObject([
    {
      type: "lead",
      firstName: "Rosa",
      lastName: "María Peña",
      sourceId,
      assignedTo: first.id,
      utm: { campaign: "77", content: "Estudie" },
    },
  ]);
  expect(await chatsOf(first)).toMatchObject([
    { unreadCount: 5, messages: [{ details: { ad: { headline: "Estudie" } } }] },
  ]);
  expect(await rulesToldTo(first)).toHaveLength(5);

  await write("Hola", {}, "573005550102");
  expect((await chatsOf(second)).map(({ assignedTo }) => assignedTo.id)).toEqual([second.id, first.id]);
});

test("the same person on the web form is offered as a match", async () => {
  const { admin, contactId } = await aConversation();
  const { inquiryId } = await anInquiry({ phone: "300 555 0101" });
  expect(JSON.stringify(await getInquiry(admin, { inquiryId }))).toContain(contactId);
});

test.each([
  ["+525555550142", "5215555550142"],
  ["+541155550142", "5491155550142"],
  ["+5511988880142", "551188880142"],
])("a contact stored as %s writes from %s, and replies go there", async (stored, waId) => {
  const admin = await anAdministrator();
  const { id: contactId } = await createContact(admin, { firstName: "Ana", phone: stored });
  const { chatId } = await openLine(admin, { contactId });
  await write("Hola", {}, waId);
  await sendMessage(admin, { chatId, value: "Buenas" });
  await runQueuedJobs();

  expect(await chatsOf(admin)).toMatchObject([{ id: chatId, contact: { id: contactId } }]);
  expect(graph.sent).toMatchObject([{ to: `+${waId}` }]);
});

test("a number's forms all lead to each other, and a Brazilian landline has one", () => {
  const waIds = fc.stringMatching(/^(521?\d{10}|549?\d{10}|55\d{2}9?[6-9]\d{7}|57\d{10})$/);
  fc.assert(
    fc.property(waIds, (waId) => {
      const forms = variantsOf(waId);
      expect([forms[0], forms.includes(toWaId(toPhone(waId)))]).toEqual([waId, true]);
      for (const form of forms) expect(variantsOf(form).toSorted()).toEqual(forms.toSorted());
    }),
  );
  expect(variantsOf("551133330142")).toEqual(["551133330142"]);
});

test("a sender with a username and no phone is kept by their user id, and later gains the phone", async () => {
  const admin = await anAdministrator();
  const userId = "CO.90817263544536";
  await deliver({
    contacts: [{ user_id: userId, profile: { username: "rosita" } }],
    messages: [graph.from(userId, "Hola")],
  });
  const [{ id: chatId, contact }] = await chatsOf(admin);
  await sendMessage(admin, { chatId, value: "Buenas" });
  await runQueuedJobs();
  expect([contact.name, graph.sent[0].recipient, graph.sent[0].to]).toEqual(["rosita", userId, undefined]);

  await write("Este es mi número", { from_user_id: userId });
  expect(await chatsOf(admin)).toHaveLength(1);
  expect((await call(admin, "GET", `/api/v1/admin/contacts/${contact.id}`)).json.phone).toBe(`+${phone}`);
  expect(await getLine(admin, { chatId })).toMatchObject({ username: "rosita", isOwn: true });
});

test("a chat follows a change of number, but the new one must be confirmed", async () => {
  const { admin, chatId, read } = await aConversation();
  await write({ system: { type: "user_changed_number", wa_id: "573005550177" } });
  await write("Mi número nuevo", {}, "573005550177");
  expect((await read()).map(({ body, details }) => details.kind ?? body)).toEqual([
    "Hola",
    "numberChanged",
    "Mi número nuevo",
  ]);
  expect(await getLine(admin, { chatId })).toMatchObject({ phone: "+57 300 5550177", isOwn: false });
});

test("where a family shares a number, staff choose whose file it is, among those they see", async () => {
  const { admin, adviser, contactId } = await aCase();
  const colleague = await aStaffMember();
  const spouse = await createContact(colleague, { firstName: "Pablo", phone: `+${phone}` });
  await updateContact(adviser, { contactId, phone: `+${phone}` });
  await write("Hola");

  const [{ id: chatId, contact }] = await chatsOf(adviser);
  expect(contact.id).toBe(contactId);
  expect(await getLine(adviser, { chatId })).toMatchObject({ awaitsOwner: false, sharedWith: [] });
  expect(await getLine(admin, { chatId })).toMatchObject({
    awaitsOwner: true,
    sharedWith: [{ id: spouse.id }],
    isOwn: false,
  });
  await expect(chooseOwner(adviser, { chatId, contactId: spouse.id })).rejects.toMatchObject({ status: 404 });
  await expect(openLine(colleague, { contactId: spouse.id })).rejects.toMatchObject({
    code: "whatsapp.inAnotherFile",
  });

  await chooseOwner(admin, { chatId, contactId: spouse.id });
  await write("Soy Pablo");
  expect(await chatsOf(adviser)).toEqual([]);
  expect((await call(adviser, "GET", "/api/common/messages")).json).toEqual([]);
  expect(await chatsOf(colleague)).toMatchObject([{ id: chatId, unreadCount: 2 }]);
  expect((await getLine(admin, { chatId })).awaitsOwner).toBe(false);
});

test("an archived contact who writes again is back in the inbox", async () => {
  const { admin, contactId } = await aConversation();
  await archiveContact(admin, { contactId });
  expect(await chatsOf(admin)).toEqual([]);
  advanceHours(1);
  await write("Volví");
  expect(await chatsOf(admin)).toMatchObject([{ contact: { id: contactId } }]);
});

test("the portal shows no WhatsApp chat, not even the customer's own", async () => {
  const { adviser, customer, contactId } = await aCase();
  await updateContact(adviser, { contactId, phone: `+${phone}` });
  await write("Hola");
  const [{ id }] = await chatsOf(adviser);
  expect((await call(customer, "GET", "/api/v1/chats?type=any")).json).toEqual([]);
  expect((await call(customer, "GET", `/api/v1/chats/${id}/messages`)).status).toBe(404);
});

test.each([
  ["🌸Ana ❤️ O'Neil 🇨🇴", { firstName: "Ana", lastName: "O'Neil" }],
  ["👩🏽‍⚕️ .", { firstName: "+57 300 5550101", lastName: null }],
])("a profile named %s makes a lead who can be greeted or found", async (name, expected) => {
  await deliver({ contacts: [{ wa_id: phone, profile: { name } }], messages: [graph.from(phone, "Hola")] });
  expect(await db.select().from(contacts)).toMatchObject([expected]);
});
