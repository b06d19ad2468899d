import { describe, expect, test } from "vitest";
import { aCase, anUpload } from "../../../test/support/cases";
import { call, formOf } from "../../../test/support/http";
import { makePhoto } from "../../../test/support/specimens";
import { assignChat } from "./assign-chat.server";
import { getThread, listMessages } from "./get-chat.server";
import { countUnread, listChats } from "./list-chats.server";
import { markChatRead } from "./mark-read.server";
import { sendMessage } from "./send-message.server";
import { reopenChat, resolveChat } from "./triage.server";

const unreadOf = async (...users) =>
  Promise.all(users.map(async (user) => (await countUnread(user)).unreadCount));

describe("a message", () => {
  test("repeated by a weak connection is one message", async () => {
    const { adviser, customer, chatId } = await aCase();
    const sent = await Promise.all(
      [1, 2, 3].map(() => sendMessage(customer, { chatId, value: "Hola", clientKey: "k" })),
    );
    await sendMessage(adviser, { chatId, value: "Buenas", clientKey: "k" });

    expect(new Set(sent.map(({ id }) => id)).size).toBe(1);
    expect((await listMessages(adviser, { chatId })).map(({ body }) => body)).toEqual(["Hola", "Buenas"]);
  });

  test("stays exactly the text that was typed, up to its limit", async () => {
    const { customer, chatId } = await aCase();
    const send = (value) => call(customer, "POST", `/api/v1/chats/${chatId}/messages`, { value });
    const text = '  <b onclick="x()">Ñ</b> & {{name}}\n😀 ';

    expect((await send(text)).json.body).toBe(text);
    expect((await send("x".repeat(4096))).status).toBe(200);
    expect((await send("x".repeat(4097))).json.fields.value).toContain("4096");
    expect((await send("  ")).status).toBe(422);
  });

  test("carries a file as a data URL or as multipart", async () => {
    const { adviser, customer, chatId } = await aCase();
    const photo = await makePhoto();
    const path = `/api/v1/chats/${chatId}/messages`;
    const bodies = [
      {
        value: "",
        name: "año.jpg",
        contentType: "text/html",
        body: `data:text/html;base64,${photo.toString("base64")}`,
      },
      formOf({ file: new File([photo], "año.jpg") }),
    ];

    for (const body of bodies) {
      const { json } = await call(customer, "POST", path, body);
      expect(json).toMatchObject({ body: "", attachment: { name: "año.jpg", contentType: "image/jpeg" } });
      expect((await call(adviser, "GET", json.attachment.url)).bytes).toEqual(photo);
    }
    expect(
      (await call(customer, "POST", path, { value: "x", body: "https://example.com/a.jpg" })).status,
    ).toBe(422);
  });

  test("is never made public by a way of spelling that it is internal", async () => {
    const { adviser, chatId } = await aCase();
    const send = (internal) =>
      call(adviser, "POST", `/api/v1/chats/${chatId}/messages`, formOf({ value: "Secret", internal }));
    expect([(await send("True")).json.internal, (await send("sí")).status]).toEqual([true, 422]);
  });

  test("with a web page attached only ever offers it for saving", async () => {
    const { adviser, customer, chatId } = await aCase();
    const { attachment } = await sendMessage(customer, {
      chatId,
      file: await anUpload("a.html", Buffer.from("<script>alert(1)</script>")),
    });
    const { headers } = await call(adviser, "GET", attachment.url);
    expect([headers.get("Content-Type"), headers.get("Content-Disposition")]).toEqual([
      "application/octet-stream",
      'attachment; filename="a.html"',
    ]);
  });
});

test("a thread gives its latest 50, oldest first, and pages back", async () => {
  const { customer, chatId } = await aCase();
  for (let number = 1; number <= 53; number++) await sendMessage(customer, { chatId, value: `${number}` });

  const latest = await listMessages(customer, { chatId });
  expect([latest.length, latest[0].body, latest.at(-1).body]).toEqual([50, "4", "53"]);
  expect((await listMessages(customer, { chatId, before: latest[0].id })).map(({ body }) => body)).toEqual([
    "1",
    "2",
    "3",
  ]);
});

test("each user has their own unread count, which only what they saw brings down", async () => {
  const { admin, adviser, customer, chatId } = await aCase();
  const first = await sendMessage(customer, { chatId, value: "Uno" });
  await sendMessage(customer, { chatId, value: "Dos" });
  expect(await unreadOf(admin, adviser, customer)).toEqual([2, 2, 0]);

  await markChatRead(adviser, { chatId, messageId: first.id });
  expect(await unreadOf(admin, adviser)).toEqual([2, 1]);
  expect((await listMessages(customer, { chatId })).map(({ read }) => read)).toEqual([true, false]);

  await markChatRead(adviser, { chatId });
  await markChatRead(adviser, { chatId, messageId: first.id });
  expect(await unreadOf(admin, adviser)).toEqual([2, 0]);
});

test("a chat names its contact, proceeding, step and assignee, and waits until the firm replies", async () => {
  const { admin, adviser, customer, chatId } = await aCase();
  const waiting = async () => (await listChats(adviser, { show: "waiting" })).content;
  expect((await listChats(adviser)).content).toEqual([]);

  await sendMessage(customer, { chatId, value: "¿Hola?" });
  await sendMessage(adviser, { chatId, value: "Check this", internal: true });
  expect(await waiting()).toMatchObject([
    {
      contact: { name: "Lucía Gómez" },
      contactProceeding: { proceeding: { name: "Study permit" } },
      step: { name: "Gather" },
      assignedTo: { id: adviser.id },
    },
  ]);

  await assignChat(adviser, { chatId, assignedTo: admin.id });
  await sendMessage(admin, { chatId, value: "Hola" });
  expect(await waiting()).toEqual([]);
  expect((await listChats(admin, { assignedTo: "me" })).totalElements).toBe(1);
});

test("an internal note changes nothing that the customer can see", async () => {
  const { adviser, customer, chatId, steps } = await aCase();
  await sendMessage(adviser, { chatId, value: "Hola" });
  const seenByCustomer = () =>
    Promise.all([
      listChats(customer),
      getThread(customer, { chatId }).then(({ now, ...thread }) => thread),
      countUnread(customer),
    ]);
  const before = await seenByCustomer();

  const note = await sendMessage(adviser, {
    chatId,
    value: "Secret",
    internal: true,
    file: await anUpload(),
  });
  await sendMessage(adviser, { chatId: steps[1].chat.id, value: "Secret", internal: true });
  expect(await seenByCustomer()).toEqual(before);
  expect(before[1].messages[0]).not.toHaveProperty("internal");
  expect((await call(customer, "GET", note.attachment.url)).status).toBe(404);
  await expect(sendMessage(customer, { chatId, value: "x", internal: true })).rejects.toMatchObject({
    status: 403,
  });
});

test("a chat that is put away leaves the staff's badge, but not the customer's", async () => {
  const { admin, adviser, customer, chatId } = await aCase();
  await sendMessage(customer, { chatId, value: "Hola" });
  await sendMessage(admin, { chatId, value: "Ya quedó" });
  await resolveChat(admin, { chatId });
  expect(await unreadOf(adviser, customer)).toEqual([0, 1]);
  await reopenChat(admin, { chatId });
  expect(await unreadOf(adviser, customer)).toEqual([2, 1]);
});
