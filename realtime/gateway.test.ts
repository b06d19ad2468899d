import { lt } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { eventLog, outbox } from "~db/schema/live";
import { listMessages } from "~/features/chats/get-chat.server";
import { markChatRead } from "~/features/chats/mark-read.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { assignContact } from "~/features/contacts/change-access.server";
import { rejectDocument } from "~/features/documents/review-document.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { signOut } from "~/features/users/sign-out.server";
import { getLogPosition } from "~/platform/live/publish.server";
import { destinations } from "~/platform/live/topics";
import { aCase, anUpload } from "../test/support/cases";
import { call } from "../test/support/http";
import { aStaffMember, db } from "../test/support/people";
import { connectStomp, eventually, serveRealtime } from "../test/support/stomp";
import { drainPendingEvents } from "../test/support/worker";

const bodies = (received) => received.map(({ body }) => body);
const allLogged = () => eventually(async () => expect(await db.$count(outbox)).toBe(0));

/** Subscribes to all of a user's own topics. */
async function listenAs(url, user, chatId) {
  const socket = await connectStomp(url, user);
  return {
    socket,
    messages: chatId && (await socket.subscribe(destinations.messages(chatId))),
    incoming: await socket.subscribe(destinations.incomingMessages(user.id)),
    chats: await socket.subscribe(destinations.chats(user.id)),
    reads: await socket.subscribe(destinations.reads),
    notifications: await socket.subscribe(destinations.notifications(user.actor.administratorId ?? user.id)),
    changes: await socket.subscribe(destinations.changes),
  };
}

describe("connecting", () => {
  test("needs a token: guest headers identify nobody", async () => {
    const url = await serveRealtime();
    for (const user of [null, { token: "forged" }]) {
      expect(await connectStomp(url, user)).toMatchObject({
        isClosed: true,
        errors: [{ code: "input.unauthenticated" }],
      });
    }
  });

  test("takes the short-lived token that a page fetches", async () => {
    const { json } = await call(await aStaffMember(), "GET", "/api/auth/socket-token");
    expect((await connectStomp(await serveRealtime(), json)).client.connected).toBe(true);
  });
});

test("each topic carries its events, to those who may see them alone", async () => {
  const { admin, adviser, customer, chatId, documentId, contactId } = await aCase();
  const url = await serveRealtime();
  await allLogged();
  const staff = await listenAs(url, adviser, chatId);
  const portal = await listenAs(url, customer, chatId);
  const stranger = await listenAs(url, await aStaffMember({ administratorId: admin.id }));

  portal.socket.client.publish({
    destination: destinations.send,
    body: JSON.stringify({ chatId, value: "¿Ñandú?" }),
  });
  await eventually(() => expect(bodies(staff.messages)).toEqual(["¿Ñandú?"]));
  await markChatRead(adviser, { chatId });
  await sendMessage(admin, { chatId, value: "Secret", internal: true });
  await markChatRead(adviser, { chatId });
  await uploadDocument(customer, { documentId, file: await anUpload() });
  await rejectDocument(admin, { documentId, reason: "Blurred" });
  await drainPendingEvents();

  await eventually(() => expect([staff.notifications.length, portal.notifications.length]).toEqual([1, 1]));
  expect([bodies(staff.incoming), bodies(portal.messages), bodies(portal.incoming)]).toEqual([
    ["¿Ñandú?", "Secret"],
    ["¿Ñandú?"],
    [],
  ]);
  expect(staff.chats.map(({ unreadCount }) => unreadCount)).toEqual([1, 0, 1, 0]);
  expect(portal.chats.map(({ unreadCount }) => unreadCount)).toEqual([0]);
  expect([staff.reads.length, portal.reads.length]).toEqual([2, 1]);
  expect(portal.changes.slice(-2)).toMatchObject([
    { contactId, part: "documents" },
    { contactId, part: "documents" },
  ]);
  expect(staff.notifications).toMatchObject([
    { title: "A document to review", link: `/admin/documents/${documentId}` },
  ]);
  expect(portal.notifications[0].translations.es).toBe("Debe enviar de nuevo un documento");

  // A receipt comes after everything sent before it, so by now the stranger would have had it all.
  await stranger.socket.subscribe(destinations.changes);
  expect(Object.values(stranger).filter(Array.isArray).flat()).toEqual([]);
});

test("a subscription to what is not one's own gets ERROR, and the socket closes", async () => {
  const { adviser, chatId } = await aCase();
  const [url, stranger] = [await serveRealtime(), await aStaffMember()];
  const others = [
    destinations.messages(chatId),
    destinations.chats(adviser.id),
    destinations.notifications(adviser.id),
    "/topic/#",
    "/topic/messages/*",
    "disconnect",
  ];

  for (const destination of others) {
    const socket = await connectStomp(url, stranger);
    await socket.subscribe(destination, { id: "refused" });
    expect(socket, destination).toMatchObject({ isClosed: true, errors: [{ subscription: "refused" }] });
  }
});

test("SEND goes through the same operation as the call", async () => {
  const { customer, adviser, chatId } = await aCase();
  const url = await serveRealtime();
  const send = (socket, body) =>
    socket.client.publish({ destination: destinations.send, body: JSON.stringify({ chatId, ...body }) });
  const [own, stranger] = [await connectStomp(url, customer), await connectStomp(url, await aStaffMember())];

  send(own, { value: "Hola", clientKey: "k" });
  send(own, { value: "Hola", clientKey: "k" });
  send(own, { value: "x".repeat(4097) });
  send(stranger, { value: "Intruso" });
  await eventually(() =>
    expect([own.errors, stranger.errors]).toMatchObject([
      [{ code: "input.invalid" }],
      [{ code: "input.notFound" }],
    ]),
  );
  expect(bodies(await listMessages(adviser, { chatId }))).toEqual(["Hola"]);
});

test("limits are refused by name", async () => {
  const [url, user] = [await serveRealtime(), await aStaffMember()];
  const [greedy, wordy] = [await connectStomp(url, user), await connectStomp(url, user)];
  for (let count = 0; count <= 200; count++) greedy.client.subscribe(destinations.changes, () => {});
  wordy.client.publish({ destination: destinations.send, body: "x".repeat(70_000) });

  await eventually(() =>
    expect([greedy.errors[0]?.message, wordy.errors[0]?.message]).toEqual([
      expect.stringContaining("200"),
      expect.stringContaining("64 KB"),
    ]),
  );
});

describe("a client that was away", () => {
  test("gets what it missed once and in order, then what is new", async () => {
    const { adviser, customer, chatId } = await aCase();
    const url = await serveRealtime();
    await sendMessage(customer, { chatId, value: "seen" });
    await allLogged();
    const position = await getLogPosition(db);
    for (const value of ["1", "2"]) await sendMessage(customer, { chatId, value });

    const socket = await connectStomp(url, adviser);
    const [received] = await Promise.all([
      socket.subscribe(destinations.messages(chatId), { "last-position": `${position}` }),
      sendMessage(customer, { chatId, value: "3" }),
    ]);
    await sendMessage(customer, { chatId, value: "4" });
    await eventually(() => expect(bodies(received)).toEqual(["1", "2", "3", "4"]));
  });

  test("is not replayed what it may no longer see", async () => {
    const { admin, adviser, customer, chatId, contactId } = await aCase();
    const url = await serveRealtime();
    await sendMessage(customer, { chatId, value: "Private" });
    await allLogged();
    const replay = async () =>
      (await connectStomp(url, adviser)).subscribe(destinations.incomingMessages(adviser.id), {
        "last-position": "0",
      });

    expect(bodies(await replay())).toEqual(["Private"]);
    await assignContact(admin, { contactId, assignedTo: admin.id });
    await allLogged();
    expect(await replay()).toEqual([]);
  });

  test("is told to reload when its position is older than the log, or beyond it", async () => {
    const { adviser, customer, chatId } = await aCase();
    const url = await serveRealtime();
    await sendMessage(customer, { chatId, value: "Pruned" });
    await allLogged();
    const head = await getLogPosition(db);
    await db.delete(eventLog).where(lt(eventLog.position, head));

    const socket = await connectStomp(url, adviser);
    for (const position of [0, head + 1]) {
      const received = await socket.subscribe(destinations.messages(chatId), {
        "last-position": `${position}`,
      });
      expect(received).toMatchObject([{ reload: true, headers: { reload: "true", position: `${head}` } }]);
    }
  });
});

test("signing out, or losing a contact, closes the sockets it affects and no others", async () => {
  const { admin, adviser, customer, contactId } = await aCase();
  const url = await serveRealtime();
  const [ofAdmin, ofAdviser, ofCustomer] = await Promise.all(
    [admin, adviser, customer].map((user) => connectStomp(url, user)),
  );

  await signOut(customer);
  await assignContact(admin, { contactId, assignedTo: null });
  await eventually(() => expect([ofCustomer.isClosed, ofAdviser.isClosed]).toEqual([true, true]));
  await ofAdmin.subscribe(destinations.changes);
  expect(ofAdmin.isClosed).toBe(false);
});
