import { sql } from "drizzle-orm";
import sharp from "sharp";
import { expect, test } from "vitest";
import { pendingEvents } from "~db/schema/events";
import { eventLog } from "~db/schema/live";
import { createContact } from "~/features/contacts/create-contact.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { aCase, anUpload } from "../../test/support/cases";
import { clock } from "../../test/support/clock";
import { call } from "../../test/support/http";
import { anAdministrator, db } from "../../test/support/people";
import { makePhoto } from "../../test/support/specimens";
import { drainPendingEvents, runQueuedJobs } from "../../test/support/worker";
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

test("a photo gets a small upright preview, and the original stays as it was", async () => {
  const { customer, documentId } = await aCase();
  const photo = await makePhoto({ width: 1600, height: 1200 });
  const { url } = await uploadDocument(customer, { documentId, file: await anUpload("foto.jpg", photo) });
  await runQueuedJobs();

  const preview = await sharp((await call(customer, "GET", `${url}?preview=true`)).bytes).metadata();
  expect(preview).toMatchObject({ format: "webp", width: 720, height: 960 });
  expect(preview.exif).toBeUndefined();
  expect((await call(customer, "GET", url)).bytes.equals(photo)).toBe(true);
});

test("the sweep removes bytes that no row names, but not fresh ones", async () => {
  const { customer, documentId } = await aCase();
  const [kept, orphan] = [await anUpload(), await anUpload()];
  await uploadDocument(customer, { documentId, file: kept });
  const isStored = ({ bytes }) =>
    getRuntime()
      .files.read(bytes.storageKey)
      .then(
        (stream) => Boolean(stream.destroy()),
        () => false,
      );

  clock.set(new Date());
  await sweepFiles.run(getRuntime());
  expect(await isStored(orphan)).toBe(true);

  clock.advanceDays(2);
  await sweepFiles.run(getRuntime());
  expect([await isStored(kept), await isStored(orphan)]).toEqual([true, false]);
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
