import { createPublicKey, verify } from "node:crypto";
import { sql } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { pushSubscriptions } from "~db/schema/notifications";
import { sessions } from "~db/schema/users";
import { markChatRead } from "~/features/chats/mark-read.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { assignContact } from "~/features/contacts/change-access.server";
import { revokeSessions } from "~/features/users/sessions.server";
import { getRuntime } from "~/platform/runtime.server";
import { aCase } from "../../../../test/support/cases";
import { clock } from "../../../../test/support/clock";
import { db } from "../../../../test/support/people";
import { startPushService } from "../../../../test/support/push";
import { runQueuedJobs } from "../../../../test/support/worker";
import { openEntry } from "../change-entries.server";
import { saveChoices } from "../choices.server";
import { getNews } from "../news.server";
import { getDevice, subscribeDevice, unsubscribeDevice } from "./devices.server";

const { settings } = getRuntime();
let file;
let service;

beforeEach(async () => {
  [file, service] = [await aCase(), await startPushService()];
  settings.outboundAllowed = ["127.0.0.1"];
  await subscribeDevice(file.adviser, service.subscription);
  return () => {
    settings.outboundAllowed = [];
    return service.stop();
  };
});

const write = (value = "Hola") => sendMessage(file.customer, { chatId: file.chatId, value });

/** The queue keeps the real time, so whatever waits there is made due first. */
async function deliver() {
  await db.execute(sql`update graphile_worker._private_jobs set run_at = now()`);
  await runQueuedJobs();
}

test("a push is encrypted for its browser, signed for its service, and leads to its page", async () => {
  await write("😀".repeat(2000));
  await deliver();

  const [push] = service.pushes();
  expect(push).toMatchObject({ title: "Lucía Gómez", body: `${"😀".repeat(199)}…`, tag: file.chatId });
  expect(await openEntry(file.adviser, { entryId: push.path.split("/").at(-1) })).toBe(
    `/admin/chat/${file.chatId}`,
  );

  const [{ headers }] = service.received;
  const [, header, claims, signature, key] = headers.authorization.match(
    /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/,
  );
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const signer = {
    key: createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } }),
    dsaEncoding: "ieee-p1363",
  };
  expect(
    verify("sha256", Buffer.from(`${header}.${claims}`), signer, Buffer.from(signature, "base64url")),
  ).toBe(true);
  expect(key).toBe((await getDevice(file.adviser)).publicKey);
  expect(JSON.parse(Buffer.from(claims, "base64url"))).toMatchObject({
    aud: service.url,
    sub: expect.stringMatching(/^mailto:/),
  });
  expect(headers).toMatchObject({ ttl: "86400", "content-encoding": "aes128gcm" });
});

test.each([
  ["has read it", () => markChatRead(file.adviser, { chatId: file.chatId })],
  ["has switched its subject off", () => saveChoices(file.adviser, { push: ["documents"] })],
  ["has turned push off", () => unsubscribeDevice(file.adviser)],
  ["has signed out", () => db.transaction((tx) => revokeSessions(tx, clock.now(), file.adviser.id))],
  ["has locked the session", () => db.update(sessions).set({ lockedAt: clock.now() })],
  ["has lost the contact", () => assignContact(file.admin, { contactId: file.contactId, assignedTo: null })],
  ["has handed the phone on", () => subscribeDevice(file.admin, service.subscription)],
])("nothing is pushed to one who meanwhile %s", async (_name, change) => {
  await write();
  await change();
  await deliver();
  expect(service.received).toEqual([]);
});

test("a note is pushed to no customer", async () => {
  await subscribeDevice(file.customer, service.subscription);
  await sendMessage(file.adviser, { chatId: file.chatId, value: "Secreto", internal: true });
  await sendMessage(file.adviser, { chatId: file.chatId, value: "Listo" });
  await deliver();
  expect(service.pushes()).toMatchObject([{ body: "Listo" }]);
});

test.each([
  [404, { tries: 1, kept: 0 }],
  [410, { tries: 1, kept: 0 }],
  [400, { tries: 1, kept: 1 }],
  [429, { tries: 2, kept: 1 }],
  [503, { tries: 2, kept: 1 }],
])("an answer of %i leads to %j", async (status, expected) => {
  service.status = status;
  await write();
  await deliver();
  service.status = 201;
  await deliver();
  expect({ tries: service.received.length, kept: await db.$count(pushSubscriptions) }).toEqual(expected);
});

test("a private endpoint is refused when it is offered, and again when it is used", async () => {
  settings.outboundAllowed = [];
  await expect(subscribeDevice(file.customer, service.subscription)).rejects.toMatchObject({
    details: { fields: { endpoint: { code: "notifications.pushEndpoint" } } },
  });
  await write();
  await deliver();
  expect([service.received, await db.$count(pushSubscriptions)]).toEqual([[], 0]);
});

test.each([{ auth: "short" }, { p256dh: Buffer.alloc(65, 4).toString("base64url") }])(
  "the key %j is refused",
  async (key) => {
    await expect(subscribeDevice(file.customer, { ...service.subscription, ...key })).rejects.toMatchObject({
      details: { fields: { [Object.keys(key)[0]]: { code: "notifications.pushKey" } } },
    });
  },
);

test("a device that gets a subject by push does not get it on the desktop as well", async () => {
  await saveChoices(file.adviser, { push: ["messages"], desktop: ["messages", "documents"] });
  expect((await getNews(file.adviser)).desktopSubjects).toEqual(["documents"]);
});
