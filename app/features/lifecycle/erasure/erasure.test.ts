import { expect, test } from "vitest";
import { contracts } from "~db/schema/contracts";
import { files } from "~db/schema/files";
import { payments } from "~db/schema/payments";
import { readStanding } from "~/features/consents/records.server";
import { takeDownConsents } from "~/features/consents/staff-consents.server";
import { restoreContact } from "~/features/contacts/archive-contact.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { addRelative, linkRelative } from "~/features/contacts/family.server";
import { getContactProfile } from "~/features/contacts/get-contact.server";
import { listContacts } from "~/features/contacts/list-contacts.server";
import { addNote } from "~/features/contacts/notes.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { listDocuments } from "~/features/documents/list-documents.server";
import { closeProceeding } from "~/features/proceedings/update-proceeding.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { getRuntime } from "~/platform/runtime.server";
import { clock } from "../../../../test/support/clock";
import { tablesHolding } from "../../../../test/support/dump";
import { aFullFile, aFullFirm } from "../../../../test/support/full-file";
import { call } from "../../../../test/support/http";
import { anAdministrator, db, guest } from "../../../../test/support/people";
import { drainPendingEvents, runQueuedJobs } from "../../../../test/support/worker";
import { eraseContact, eraseWhenDue, withdrawErasure } from "./erase-contact.server";
import { saveRetention } from "./retention.server";
import { deleteContacts } from "./wipe.server";

async function aClosedFile(firm, name) {
  const file = await aFullFile(firm, name);
  await closeProceeding(firm.admin, {
    proceedingId: file.proceedingId,
    outcome: "approved",
    note: `Visa de ${name}`,
  });
  return file;
}

test("nothing of the person is left in any table or in the store, and the accounts still add up", async () => {
  const firm = await aFullFirm();
  const { contactId, customer } = await aClosedFile(firm, "Zulema");
  const stored = await db.select().from(files);
  await aFullFile(firm, "Yolanda");
  const ofAnother = await tablesHolding("Yolanda");

  await eraseContact(firm.admin, { contactId, name: "zulema" });
  await drainPendingEvents();
  await runQueuedJobs();

  expect(await tablesHolding("Zulema")).toEqual([]);
  expect(await tablesHolding("Yolanda")).toEqual(ofAnother);
  for (const { storageKey } of stored)
    await expect(getRuntime().files.read(storageKey)).rejects.toThrow("ENOENT");
  expect([await db.$count(contracts), await db.$count(payments)]).toEqual([2, 2]);
  expect((await call(customer, "GET", "/api/v1/chats")).status).toBe(401);
  expect((await listContacts(firm.admin, { show: "archived" })).content).toEqual([]);
  expect(JSON.stringify(await listTimeline(firm.admin, { contactId }))).not.toContain("{{");
});

test("a relative's papers go from the applicant's file, and the applicant's own stay", async () => {
  const firm = await aFullFirm();
  const { contactId, relativeId } = await aClosedFile(firm, "Zulema");
  await updateContact(firm.admin, { contactId: relativeId, firstName: "Wilmer" });
  await eraseContact(firm.admin, { contactId: relativeId, name: "Wilmer" });
  expect(await listDocuments(firm.admin, { contactId })).toMatchObject([{ about: { id: contactId } }]);
  expect(await tablesHolding("Wilmer")).toEqual([]);
});

test("it needs the person's name, and waits for an open proceeding", async () => {
  const firm = await aFullFirm();
  const { contactId, relativeId } = await aFullFile(firm, "Zulema");
  const { name } = await getContactProfile(firm.admin, { contactId: relativeId });
  await expect(eraseContact(firm.admin, { contactId, name: "Yolanda" })).rejects.toMatchObject({
    status: 422,
  });
  for (const person of [
    { contactId, name: "Zulema" },
    { contactId: relativeId, name },
  ])
    await expect(eraseContact(firm.admin, person)).rejects.toMatchObject({ code: "lifecycle.stillOpen" });
});

test("a file under retention is restricted at once, and erased on the day that the period ends", async () => {
  const firm = await aFullFirm();
  const { contactId, customer } = await aClosedFile(firm, "Zulema");
  await saveRetention(firm.admin, { retentionYears: 5 });
  const admin = { ...firm.admin, firm: (await guest()).firm };
  await eraseContact(admin, { contactId, name: "Zulema" });

  const erasure = async () => (await getContactProfile(admin, { contactId })).erasure;
  expect(await erasure()).toEqual({ isDone: false, keepUntil: "2031-03-10" });
  expect((await readStanding(db, contactId)).get("email").granted).toBe(false);
  expect((await call(customer, "GET", "/api/v1/chats")).status).toBe(401);
  const { id: otherId } = await createContact(admin, { firstName: "Wilmer" });
  for (const [change, values] of [
    [restoreContact, {}],
    [updateContact, { city: "Cali" }],
    [addNote, { body: "Llamó otra vez" }],
    [takeDownConsents, { granted: ["email"], evidence: "Por teléfono" }],
    [addRelative, { kind: "child", firstName: "Yeimy" }],
    [linkRelative, { kind: "child", contactId: otherId, relativeId: contactId }],
  ])
    await expect(change(admin, { contactId, ...values })).rejects.toMatchObject({
      code: "lifecycle.restricted",
    });

  await withdrawErasure(admin, { contactId });
  expect(await erasure()).toBeNull();
  await eraseContact(admin, { contactId, name: "Zulema" });
  await saveRetention(admin, { retentionYears: 2 });

  // Midnight in Bogotá.
  for (const [at, isDone] of [
    ["2028-03-10T04:59:00Z", false],
    ["2028-03-10T05:00:00Z", true],
  ]) {
    clock.set(at);
    await eraseWhenDue.run(getRuntime());
    expect(await erasure()).toMatchObject({ isDone });
  }
  expect(await tablesHolding("Zulema")).toEqual([]);
});

test("a contact that should never have been made leaves no row", async () => {
  const admin = await anAdministrator();
  const { id } = await createContact(admin, { firstName: "Zulema", phone: "3005550101" });
  await db.transaction((tx) => deleteContacts(tx, admin, [id]));
  expect(await tablesHolding(id)).toEqual([]);
});
