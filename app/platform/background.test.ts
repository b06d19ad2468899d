import { sql } from "drizzle-orm";
import sharp from "sharp";
import { expect, test } from "vitest";
import { pendingEvents } from "~db/schema/events";
import { firm } from "~db/schema/firm";
import { eventLog } from "~db/schema/live";
import { sendMessage } from "~/features/chats/send-message.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { aCase, aDocumentType, anUpload } from "../../test/support/cases";
import { clock } from "../../test/support/clock";
import { call } from "../../test/support/http";
import { anAdministrator, db } from "../../test/support/people";
import { makePhoto } from "../../test/support/specimens";
import { drainPendingEvents, runQueuedJobs } from "../../test/support/worker";
import { daysFrom } from "./days";
import { sweepFiles } from "./files/jobs.server";
import { pruneEventLog } from "./live/jobs.server";
import { describeError } from "./log.server";
import { getRuntime } from "./runtime.server";

test("a failing subscriber holds up no other event, and its own is tried again later", async () => {
  const admin = await anAdministrator();
  const [first, second] = [
    await createContact(admin, { firstName: "A" }),
    await createContact(admin, { firstName: "B" }),
  ];
  const seen = [];
  let isBroken = true;
  async function react(tx, { contactId }) {
    if (isBroken && contactId === first.id) await tx.execute(sql`select 1 / 0`);
    seen.push(contactId);
  }
  const subscribers = [{ on: ["contact.created"], react }];

  await drainPendingEvents(subscribers);
  expect(seen).toEqual([second.id]);

  isBroken = false;
  clock.advanceDays(1);
  await Promise.all([drainPendingEvents(subscribers), drainPendingEvents(subscribers)]);
  expect(seen).toEqual([second.id, first.id]);
  expect(await db.$count(pendingEvents)).toBe(0);
});

test("a photo in a chat gets a small upright preview, and the original stays as it was", async () => {
  const { customer, chatId } = await aCase();
  const photo = await makePhoto({ width: 1600, height: 1200 });
  const { url } = (await sendMessage(customer, { chatId, file: await anUpload("foto.jpg", photo) }))
    .attachment;
  await runQueuedJobs();

  const preview = await sharp((await call(customer, "GET", `${url}?preview=true`)).bytes).metadata();
  expect(preview).toMatchObject({ format: "webp", width: 720, height: 960 });
  expect(preview.exif).toBeUndefined();
  expect((await call(customer, "GET", url)).bytes.equals(photo)).toBe(true);
});

const isStored = ({ bytes }) =>
  getRuntime()
    .files.read(bytes.storageKey)
    .then(
      (stream) => Boolean(stream.destroy()),
      () => false,
    );

test("the sweep removes bytes that no row names, unless they are fresh or older than the database", async () => {
  const { customer, documentId } = await aCase();
  const [kept, orphan] = [await anUpload(), await anUpload()];
  await uploadDocument(customer, { documentId, file: kept });
  async function sweep({ installedDaysAgo, daysLater }) {
    await db.update(firm).set({ installedAt: daysFrom(new Date(), -installedDaysAgo) });
    clock.set(daysFrom(new Date(), daysLater));
    await sweepFiles.run(getRuntime());
    return [await isStored(kept), await isStored(orphan)];
  }

  expect(await sweep({ installedDaysAgo: 1, daysLater: 0 })).toEqual([true, true]);
  expect(await sweep({ installedDaysAgo: -1, daysLater: 3 })).toEqual([true, true]);
  expect(await sweep({ installedDaysAgo: 1, daysLater: 3 })).toEqual([true, false]);
});

test("a replaced sample's bytes are removed by a job", async () => {
  const admin = await anAdministrator();
  const [first, second] = [await anUpload(), await anUpload()];
  await aDocumentType(admin, { typeId: await aDocumentType(admin, { sample: first }), sample: second });
  await runQueuedJobs();
  expect([await isStored(first), await isStored(second)]).toEqual([false, true]);
});

test("pruning the log keeps its newest row, however old", async () => {
  const old = { topic: "changes", payload: {}, recipients: [], at: new Date("2020-01-01") };
  await db.insert(eventLog).values([1, 2, 3].map((position) => ({ ...old, position })));
  await pruneEventLog.run(getRuntime());
  expect((await db.select().from(eventLog)).map(({ position }) => position)).toEqual([3]);
});

test("a failed query is logged without its parameters", async () => {
  const error = await db.execute(sql`select ${"hunter2"}::text, 1 / 0`).catch((thrown) => thrown);
  expect(error.message).toContain("hunter2");
  expect(JSON.stringify(describeError(error))).toContain("division by zero");
  expect(JSON.stringify(describeError(error))).not.toContain("hunter2");
});
