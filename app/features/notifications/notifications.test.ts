import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { roleAuthorities } from "~db/schema/access";
import { assignChat } from "~/features/chats/assign-chat.server";
import { markChatRead } from "~/features/chats/mark-read.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { assignContact, shareContact } from "~/features/contacts/change-access.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { completeStep } from "~/features/proceedings/move-step.server";
import { attachPaper } from "~/features/proceedings/papers.server";
import { planStep } from "~/features/proceedings/plan-steps.server";
import { closeProceeding } from "~/features/proceedings/update-proceeding.server";
import { recordEvent } from "~/platform/events/record.server";
import { getLogPosition } from "~/platform/live/publish.server";
import { destinations } from "~/platform/live/topics";
import { excerpt } from "~/platform/one-line";
import { aCase, anUpload, uploadAndApprove } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { aGroup, aStaffMember, db } from "../../../test/support/people";
import { connectStomp, eventually, serveRealtime } from "../../../test/support/stomp";
import { drainPendingEvents } from "../../../test/support/worker";
import { markAllRead, openEntry } from "./change-entries.server";
import { getChoices, saveChoices } from "./choices.server";
import { showEntries } from "./list-entries.server";
import { getNews } from "./news.server";

const list = async (user, panel) => (await call(user, "GET", `/api/common/${panel}s`)).json;
const bodies = async (user) => (await list(user, "message")).map(({ body }) => body);
const titles = async (user) => (await list(user, "notification")).map(({ title }) => title);
const badges = async (user) => (await getNews(user)).buttons.map(({ unread }) => unread);

/** A case that a colleague of its adviser sees too. */
async function aSharedCase() {
  const file = await aCase();
  const groupId = await aGroup();
  const colleague = await aStaffMember({ inGroup: groupId, firstName: "Berta" });
  await shareContact(file.adviser, { contactId: file.contactId, groupIds: [groupId] });
  await drainPendingEvents();
  return { ...file, colleague };
}

describe("the messages panel", () => {
  test("gives a customer's message to whoever is responsible, and the firm's to the customer", async () => {
    const { admin, adviser, colleague, customer, chatId, stepId } = await aSharedCase();
    const asked = await sendMessage(customer, { chatId, value: "¿<b>Ya</b>?", clientKey: "once" });
    await sendMessage(customer, { chatId, value: "¿<b>Ya</b>?", clientKey: "once" });
    await sendMessage(colleague, { chatId, value: "Casi" });

    expect(await list(adviser, "message")).toEqual([
      {
        id: expect.any(String),
        ...{
          body: "¿<b>Ya</b>?",
          createdAt: asked.createdAt,
          read: false,
          userId: customer.id,
          chatId,
          stepId,
        },
        ...{
          title: "Lucía Gómez",
          description: "¿<b>Ya</b>?",
          time: asked.createdAt,
          seen: false,
          image: null,
        },
        ...{ link: `/admin/chat/${chatId}`, useRouter: true },
      },
    ]);
    expect(await list(customer, "message")).toMatchObject([
      { title: "Berta", link: `/app/proceedings?step=${stepId}` },
    ]);
    expect([await bodies(admin), await bodies(colleague)]).toEqual([[], []]);
  });

  test("gives it to all who see the chat when nobody is responsible", async () => {
    const { admin, colleague, customer, chatId, contactId } = await aSharedCase();
    const stranger = await aStaffMember();
    await assignContact(admin, { contactId, assignedTo: null });
    await sendMessage(customer, { chatId, value: "Hola" });
    expect(await Promise.all([admin, colleague, stranger].map(bodies))).toEqual([["Hola"], ["Hola"], []]);
  });

  test("gives a note to staff alone, and never to its author", async () => {
    const { adviser, colleague, customer, chatId } = await aSharedCase();
    await sendMessage(colleague, { chatId, value: "Debe", internal: true });
    await sendMessage(adviser, { chatId, value: "Lo sé", internal: true });
    expect(await list(adviser, "message")).toMatchObject([
      { title: "Note by Berta on Lucía Gómez", body: "Debe" },
    ]);
    expect([await bodies(customer), await badges(customer), await bodies(colleague)]).toEqual([
      [],
      [0, 0],
      [],
    ]);
  });

  test("is read as far as its chat is", async () => {
    const { adviser, customer, chatId } = await aCase();
    const first = await sendMessage(customer, { chatId, value: "Uno" });
    await sendMessage(customer, { chatId, file: await anUpload() });
    await markChatRead(adviser, { chatId, messageId: first.id });
    expect(await list(adviser, "message")).toMatchObject([
      { description: "File: pasaporte.pdf", read: false },
      { description: "Uno", read: true },
    ]);
    await markChatRead(adviser, { chatId });
    expect(await badges(adviser)).toEqual([0, 0]);
  });
});

describe("the notifications panel", () => {
  test("tells staff of work that another gave them, and of a sign-up that they can see", async () => {
    const { adviser, colleague, contactId, chatId, stepId } = await aSharedCase();
    const stranger = await aStaffMember();
    await planStep(adviser, { stepId, assignedTo: colleague.id, dueOn: "2026-04-01" });
    await assignChat(adviser, { chatId, assignedTo: colleague.id });
    await db.transaction((tx) =>
      recordEvent(tx, { ...adviser, actor: null }, { type: "contact.signedUp", contactId }),
    );
    await drainPendingEvents();

    expect(await list(colleague, "notification")).toMatchObject([
      { title: "A new lead signed up", description: "Lucía Gómez", link: `/admin/customers/${contactId}` },
      { title: "A chat was assigned to you", description: "Lucía Gómez · Gather" },
      { title: "A step is assigned to you", description: "Gather · Lucía Gómez · due 01/04/2026" },
    ]);
    expect([await titles(adviser), await titles(stranger)]).toEqual([["A new lead signed up"], []]);
  });

  test("follows a customer's proceeding, in the language that they read it in", async () => {
    const { adviser, customer, documentId, stepId, proceedingId } = await aCase();
    await uploadAndApprove(adviser, documentId);
    await completeStep(adviser, { stepId });
    await attachPaper(adviser, { stepId, direction: "received", file: await anUpload() });
    await closeProceeding(adviser, { proceedingId, outcome: "refused" });
    await drainPendingEvents();

    const { page } = await showEntries({ ...customer, language: "es" });
    expect(page.content.map(({ title }) => title)).toEqual([
      "Su trámite terminó",
      "Hay un soporte nuevo en su trámite",
      "Su trámite avanzó",
      "Aprobamos su documento",
    ]);
    expect(await titles(adviser)).toEqual([]);
  });

  test("opening an entry reads it, and another's leads only to one's own list", async () => {
    const { adviser, customer, documentId } = await aCase();
    await uploadDocument(customer, { documentId, file: await anUpload() });
    await drainPendingEvents();
    const [{ id: entryId }] = await list(adviser, "notification");

    expect([await openEntry(customer, { entryId }), await badges(adviser)]).toEqual([
      "/app/notifications",
      [0, 1],
    ]);
    expect([await openEntry(adviser, { entryId }), await badges(adviser)]).toEqual([
      `/admin/documents/${documentId}`,
      [0, 0],
    ]);
  });
});

describe("an entry leaves every list and count", () => {
  async function anAdviserWithNews() {
    const file = await aSharedCase();
    await sendMessage(file.customer, { chatId: file.chatId, value: "Hola" });
    await uploadDocument(file.customer, { documentId: file.documentId, file: await anUpload() });
    await drainPendingEvents();
    expect(await badges(file.adviser)).toEqual([1, 1]);
    return file;
  }

  test("when its reader no longer sees the contact", async () => {
    const { admin, adviser, colleague, contactId } = await anAdviserWithNews();
    const [{ id }] = await list(adviser, "message");
    await assignContact(admin, { contactId, assignedTo: colleague.id });
    await drainPendingEvents();

    expect([await badges(adviser), await bodies(adviser), await titles(adviser)]).toEqual([[0, 0], [], []]);
    expect((await showEntries(adviser, { tab: "messages" })).page.totalElements).toBe(0);
    expect((await call(adviser, "POST", "/api/common/messages/toggle-read-status", { id })).json).toBeNull();
    expect(await titles(colleague)).toEqual(["A contact was assigned to you"]);
  });

  test("when its reader loses the authority behind it", async () => {
    const { adviser } = await anAdviserWithNews();
    await db.delete(roleAuthorities);
    expect([await bodies(adviser), await titles(adviser)]).toEqual([[], []]);
  });
});

test("a reading reaches its reader's sockets, even one that was away, and moves no colleague's badge", async () => {
  const { admin, colleague, customer, chatId, contactId } = await aSharedCase();
  await assignContact(admin, { contactId, assignedTo: null });
  const url = await serveRealtime();
  const listen = async (user, headers) =>
    (await connectStomp(url, user)).subscribe(destinations.news(user.id), headers);
  const [own, colleagues] = [await listen(admin), await listen(colleague)];

  await sendMessage(customer, { chatId, file: await anUpload() });
  await eventually(() => expect([own.length, colleagues.length]).toEqual([1, 1]));
  expect(own[0].arrival.texts.es).toEqual({
    title: "Nuevo mensaje",
    description: "Has recibido un nuevo mensaje",
  });
  const away = { "last-position": `${await getLogPosition(db)}` };
  await markAllRead(admin, { panel: "message" });
  await eventually(() => expect(own).toHaveLength(2));

  expect([(await listen(admin, away)).length, (await listen(colleague, away)).length]).toEqual([1, 0]);
  expect([await badges(admin), await badges(colleague)]).toEqual([
    [0, 0],
    [1, 0],
  ]);
  const intruder = await connectStomp(url, colleague);
  await intruder.subscribe(destinations.news(admin.id));
  expect(intruder.isClosed).toBe(true);
});

test("choices offer what can reach a person, and keep what they pick", async () => {
  const { adviser, customer } = await aCase();
  const subjectsOf = async (user) => (await getChoices(user)).map(({ subject }) => subject);
  expect(await subjectsOf(customer)).toEqual([
    "messages",
    "documents",
    "proceedings",
    "meetings",
    "reminders",
    "money",
  ]);
  expect(await subjectsOf(await aStaffMember({ holding: [] }))).toEqual([
    "meetings",
    "reminders",
    "assignments",
    "automation",
  ]);

  await saveChoices(adviser, { push: "leads", desktop: ["messages", "leads"] });
  expect(await getChoices(adviser)).toEqual([
    { subject: "messages", isOn: { push: false, desktop: true } },
    { subject: "documents", isOn: { push: false, desktop: false } },
    { subject: "meetings", isOn: { push: false, desktop: false } },
    { subject: "reminders", isOn: { push: false, desktop: false } },
    { subject: "money", isOn: { push: false, desktop: false } },
    { subject: "assignments", isOn: { push: false, desktop: false } },
    { subject: "leads", isOn: { push: true, desktop: true } },
    { subject: "automation", isOn: { push: false, desktop: false } },
  ]);
  expect((await getNews(adviser)).desktopSubjects).toEqual(["messages", "leads"]);
});

test("an excerpt is one short line of whole characters", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 400, size: "max" }), (text) => {
      const short = excerpt(text);
      expect([[...short].length <= 200, short.isWellFormed(), short.includes("\n")]).toEqual([
        true,
        true,
        false,
      ]);
      expect(excerpt(short)).toBe(short);
    }),
  );
});
