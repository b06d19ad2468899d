import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { mails } from "~db/schema/mails";
import { archiveContact } from "~/features/contacts/archive-contact.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { approveDocument } from "~/features/documents/review-document.server";
import { getDocumentView } from "~/features/documents/views.server";
import { saveReminderDays } from "~/features/firm/reminder-days.server";
import { addDeadline, meetDeadline } from "~/features/proceedings/deadlines.server";
import { getProceeding } from "~/features/proceedings/get-proceeding.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { closeProceeding } from "~/features/proceedings/update-proceeding.server";
import { getToday } from "~/features/today/get-today.server";
import { getRuntime } from "~/platform/runtime.server";
import { listDays } from "~/platform/weeks";
import { aCase, uploadAndApprove } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { refusedAt, toldOf } from "../../../test/support/meetings";
import { aStaffMember, db } from "../../../test/support/people";
import { drainPendingEvents } from "../../../test/support/worker";
import { listExpiries } from "./due-days.server";
import { remindOfDueDays } from "./remind.server";

async function runOn(day, time = "09:00") {
  clock.set(`${day}T${time}:00-05:00`);
  await Promise.all([remindOfDueDays.run(getRuntime()), remindOfDueDays.run(getRuntime())]);
}

/** The days on which the user was told something new. */
async function daysOfNews(user, rule, from, until) {
  const days = [];
  for (const day of listDays(from, until)) {
    await runOn(day);
    const total = (await toldOf(user, rule)).length;
    while (days.length < total) days.push(day);
  }
  return days;
}

describe("a deadline", () => {
  test("is told to adviser and customer once at each threshold", async () => {
    const { adviser, customer, proceedingId } = await aCase();
    await addDeadline(adviser, { proceedingId, name: "Reply", dueOn: "2026-04-11" });
    expect(await daysOfNews(adviser, "deadlineNear", "2026-03-11", "2026-04-12")).toEqual([
      "2026-03-12",
      "2026-04-04",
      "2026-04-10",
    ]);
    expect(await toldOf(customer, "ownDeadlineNear")).toEqual(Array(3).fill("Reply · 11/04/2026"));
  });

  test("that is entered late is told once, by day, and no more once it is met", async () => {
    const { adviser, proceedingId } = await aCase();
    await addDeadline(adviser, { proceedingId, name: "Reply", dueOn: "2026-03-14" });
    await runOn("2026-03-11", "03:00");
    expect(await toldOf(adviser, "deadlineNear")).toEqual([]);
    await runOn("2026-03-11");
    expect(await toldOf(adviser, "deadlineNear")).toEqual(["Reply · Lucía Gómez · 14/03/2026"]);

    const [{ id: deadlineId }] = (await getProceeding(adviser, { proceedingId })).deadlines;
    await meetDeadline(adviser, { proceedingId, deadlineId });
    await runOn("2026-03-13");
    expect(await toldOf(adviser, "deadlineNear")).toHaveLength(1);
  });

  test("follows the firm's own thresholds, and is mailed to a customer with no account", async () => {
    const { admin, adviser, templateId } = await aCase();
    const { id: contactId } = await createContact(adviser, {
      firstName: "Mateo",
      emails: ["mateo@example.com"],
    });
    const { id: proceedingId } = await openProceeding(adviser, { contactId, templateId });
    await addDeadline(adviser, { proceedingId, name: "Biometría", dueOn: "2026-03-16" });
    await expect(saveReminderDays(admin, { reminderDays: "7, soon" })).rejects.toMatchObject(
      refusedAt("reminderDays", "firm.reminderDays"),
    );
    await saveReminderDays(admin, { reminderDays: "0; 3 3" });

    expect(await daysOfNews(adviser, "deadlineNear", "2026-03-11", "2026-03-17")).toEqual([
      "2026-03-13",
      "2026-03-16",
    ]);
    const sent = await db.select().from(mails).where(eq(mails.toAddress, "mateo@example.com"));
    expect(sent.map(({ text }) => text.includes("Biometría · 16/03/2026"))).toEqual([true, true]);
  });
});

describe("a document", () => {
  test("is valid through its last day, and is then asked for again until a new one is approved", async () => {
    const { adviser, customer, documentId } = await aCase();
    await uploadAndApprove(adviser, documentId, "2026-03-20");
    expect(await daysOfNews(customer, "ownDocumentExpiring", "2026-03-11", "2026-03-20")).toEqual([
      "2026-03-11",
      "2026-03-13",
      "2026-03-19",
    ]);
    expect((await getDocumentView(customer, documentId)).status).toBe("approved");

    expect(await daysOfNews(customer, "ownDocumentExpired", "2026-03-21", "2026-03-22")).toEqual([
      "2026-03-21",
    ]);
    expect(await toldOf(adviser, "documentExpired")).toEqual(["Passport · Lucía Gómez · 20/03/2026"]);
    expect(await getDocumentView(customer, documentId)).toMatchObject({
      status: "requested",
      acceptsUploads: true,
    });
    expect((await getToday(adviser)).expiries.content).toMatchObject([{ daysLeft: -2, isAskedAgain: true }]);
    expect((await listExpiries(await aStaffMember())).totalElements).toBe(0);

    await uploadAndApprove(adviser, documentId, "2036-03-20");
    await runOn("2026-03-23");
    expect(await getDocumentView(customer, documentId)).toMatchObject({ status: "approved", version: 2 });
    expect((await listExpiries(adviser)).totalElements).toBe(0);
  });

  test("that two proceedings share is spoken of once, and afresh when its date is corrected", async () => {
    const { adviser, contactId, templateId, documentId } = await aCase();
    await uploadAndApprove(adviser, documentId, "2026-04-01");
    await openProceeding(adviser, { contactId, templateId });
    expect(await daysOfNews(adviser, "documentExpiring", "2026-03-11", "2026-03-12")).toEqual(["2026-03-11"]);

    await approveDocument(adviser, { documentId, expiresOn: "2026-04-02" });
    await runOn("2026-03-13");
    expect((await toldOf(adviser, "documentExpiring")).at(-1)).toContain("02/04/2026");
  });

  test.each([
    [
      "a closed proceeding",
      ({ adviser, proceedingId }) => closeProceeding(adviser, { proceedingId, outcome: "withdrawn" }),
    ],
    ["an archived contact", ({ adviser, contactId }) => archiveContact(adviser, { contactId })],
  ])("of %s expires in silence", async (_name, end) => {
    const file = await aCase();
    const { adviser, documentId } = file;
    await uploadAndApprove(adviser, documentId, "2026-03-12");
    await end(file);
    await drainPendingEvents();

    await runOn("2026-03-11");
    await runOn("2026-03-13");
    expect([await toldOf(adviser, "documentExpiring"), await toldOf(adviser, "documentExpired")]).toEqual([
      [],
      [],
    ]);
    expect((await getDocumentView(adviser, documentId)).status).toBe("approved");
  });
});
