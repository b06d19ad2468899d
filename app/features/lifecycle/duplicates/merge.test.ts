import { expect, test } from "vitest";
import { listChats } from "~/features/chats/list-chats.server";
import { markChatRead } from "~/features/chats/mark-read.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { archiveContact, restoreContact } from "~/features/contacts/archive-contact.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { linkRelative, listFamily } from "~/features/contacts/family.server";
import { getContactProfile } from "~/features/contacts/get-contact.server";
import { listContacts } from "~/features/contacts/list-contacts.server";
import { getGeneralThread } from "~/features/portal/own-chats.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import * as contactPage from "~/routes/admin/customers/contact";
import { clock } from "../../../../test/support/clock";
import { dumpTables, tablesHolding } from "../../../../test/support/dump";
import { aFullFile, aFullFirm } from "../../../../test/support/full-file";
import { call, visit } from "../../../../test/support/http";
import { aStaffMember, portalUserOf } from "../../../../test/support/people";
import { listDuplicates, markDistinct } from "./find-duplicates.server";
import { mergeContacts } from "./merge-contacts.server";

const idOf = async (staff, details) => (await createContact(staff, details)).id;

test("everything that hangs on either survives, but for what the two had alike", async () => {
  const firm = await aFullFirm();
  const [target, source] = [await aFullFile(firm, "Zulema"), await aFullFile(firm, "Yolanda")];
  const before = await dumpTables();
  await mergeContacts(firm.admin, { contactId: target.contactId, sourceId: source.contactId });

  const after = await dumpTables();
  const shrunk = Object.keys(before).filter((table) => after[table].length < before[table].length);
  expect(shrunk.sort().join()).toBe(
    "answers,chat_reads,chats,contact_shares,contact_tags,contacts,one_time_tokens,saved_steps,search_tokens",
  );
  // An old link is followed by its alias.
  expect(
    (await tablesHolding(source.contactId)).filter((table) => !/outbox|notifications/.test(table)),
  ).toEqual(["contact_aliases"]);
  expect((await listContacts(firm.admin, { q: "yolanda@example.com" })).content).toMatchObject([
    { id: target.contactId },
  ]);
});

test("each field is the chosen one, or the only one, and what was set aside stays in the timeline", async () => {
  const staff = await aStaffMember();
  const contactId = await idOf(staff, {
    firstName: "Ana",
    type: "lead",
    city: "Cali",
    phone: "3005550101",
    address: "Calle 1",
  });
  const sourceId = await idOf(staff, {
    firstName: "Ana María",
    city: "Pasto",
    phone: "3005550102",
    birthDate: "15/02/1997",
  });
  const keep = { firstName: "source", phones: "source" };

  expect(await mergeContacts(staff, { contactId, sourceId, keep })).toMatchObject({
    ...{
      id: contactId,
      type: "customer",
      name: "Ana María",
      city: "Cali",
      address: "Calle 1",
      birthDate: "1997-02-15",
    },
    phones: ["+573005550102", "+573005550101"],
  });
  expect((await listTimeline(staff, { contactId })).entries[0].details.join()).toMatch(/Pasto → Cali/);
});

test("a contact is not merged with itself, nor with one that the caller cannot see", async () => {
  const [staff, colleague] = [await aStaffMember(), await aStaffMember()];
  const contactId = await idOf(staff, { firstName: "Ana" });
  const merge = async (sourceId) =>
    (await call(staff, "POST", `/api/v1/admin/contacts/${contactId}/merge`, { sourceId })).status;
  expect([await merge(contactId), await merge(await idOf(colleague, { firstName: "Ana" }))]).toEqual([
    422, 404,
  ]);
});

test("an old link leads to the survivor through two merges, for those who see it", async () => {
  const [staff, colleague] = [await aStaffMember(), await aStaffMember()];
  const [first, second, third] = await Promise.all([1, 2, 3].map(() => idOf(staff, { firstName: "Ana" })));
  await mergeContacts(staff, { contactId: second, sourceId: first });
  await mergeContacts(staff, { contactId: third, sourceId: second });

  const open = (user) =>
    visit(contactPage, user, `/admin/customers/${first}?tab=chats`, { params: { contactId: first } });
  expect((await open(staff)).headers.get("Location")).toBe(`/admin/customers/${third}?tab=chats`);
  expect((await open(colleague)).status).toBe(404);
  const { status, headers } = await call(staff, "GET", `/api/v1/admin/contacts/${first}`);
  expect([status, headers.get("Location")]).toEqual([308, `/api/v1/admin/contacts/${third}`]);
});

test("two records linked as family become one person, who is not their own relative", async () => {
  const staff = await aStaffMember();
  const [contactId, sourceId, childId] = await Promise.all(
    [1, 2, 3].map(() => idOf(staff, { firstName: "Ana" })),
  );
  await linkRelative(staff, { contactId, relativeId: sourceId, kind: "spouse" });
  await linkRelative(staff, { contactId, relativeId: childId, kind: "child" });
  await linkRelative(staff, { contactId: childId, relativeId: sourceId, kind: "parent" });
  await mergeContacts(staff, { contactId, sourceId });
  expect(await listFamily(staff, { contactId })).toMatchObject([{ id: childId, kinship: "child" }]);
});

test("one sign-in remains, with one chat in which nothing unread is lost", async () => {
  const staff = await aStaffMember();
  const [contactId, sourceId] = [
    await idOf(staff, { firstName: "Ana" }),
    await idOf(staff, { firstName: "Ana" }),
  ];
  const [closed, kept] = [await portalUserOf(staff, contactId), await portalUserOf(staff, sourceId)];
  for (const [minute, writer] of [closed, kept, closed].entries()) {
    clock.set(`2026-03-10T15:0${minute}:30Z`);
    const { id: chatId } = await getGeneralThread(writer);
    await sendMessage(writer, { chatId, value: `${minute}` });
    if (minute < 2) await markChatRead(staff, { chatId });
  }
  await mergeContacts(staff, { contactId, sourceId, keep: { account: "source" } });

  const [chat, ...others] = (await call(kept, "GET", "/api/v1/chats")).json;
  const messages = (await call(kept, "GET", `/api/v1/chats/${chat.id}/messages`)).json;
  expect([others, messages.map(({ body }) => body)]).toEqual([[], ["0", "1", "2"]]);
  expect((await listChats(staff, { contactId })).content).toMatchObject([{ unreadCount: 1 }]);
  expect((await call(closed, "GET", "/api/v1/chats")).status).toBe(401);

  await archiveContact(staff, { contactId });
  await restoreContact(staff, { contactId });
  expect((await getContactProfile(staff, { contactId })).portalAccount.id).toBe(kept.id);
});

test("likely duplicates leave out families, colleagues' contacts and those marked as different", async () => {
  const [staff, colleague] = [await aStaffMember(), await aStaffMember()];
  const phone = "3005550101";
  const contactId = await idOf(staff, { firstName: "Iván", lastName: "Muñoz", phone });
  const otherId = await idOf(staff, { firstName: "IVAN", lastName: "Muñoz Peña", phone });
  await idOf(staff, { firstName: "Sara", lastName: "Muñoz", phone, documentNumber: "1.020.304" });
  await idOf(staff, { firstName: "Sarita", documentNumber: "1020304" });
  await idOf(colleague, { firstName: "Iván", lastName: "Muñoz", phone });

  const list = async () =>
    (await listDuplicates(staff)).pairs.map(({ one, other, inCommon }) => [
      one.firstName,
      other.firstName,
      ...inCommon,
    ]);
  expect(await list()).toEqual([
    ["Sara", "Sarita", "document"],
    ["Iván", "IVAN", "phone"],
  ]);
  await markDistinct(staff, { contactId: otherId, otherId: contactId });
  expect(await list()).toHaveLength(1);
});
