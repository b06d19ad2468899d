import { and, between, eq, lte } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { documentVersions } from "~db/schema/documents";
import { deadlines } from "~db/schema/proceedings";
import { sentReminders } from "~db/schema/reminders";
import { today, visitAsSystem, type Visit } from "~/access/operation.server";
import { lockUnlessArchived } from "~/features/contacts/locks.server";
import { askAgainIfExpired, hasExpired, selectExpiries } from "~/features/documents/expiry.server";
import { addDays, type Day } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { defineJob } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { wallClockIn } from "~/platform/wall-clock";
import { daysBetween } from "~/platform/weeks";
import { selectDeadlines } from "./due-days.server";

/** Nobody's phone should ring for these at night. */
const wakingHours = { from: "08:00", until: "20:00" };

export const remindOfDueDays = defineJob({
  name: "remindOfDueDays",
  payload: z.unknown(),
  schedule: "0 * * * *",

  async run(services) {
    const visit = await visitAsSystem(services);
    const { time } = wallClockIn(visit.firm.timeZone, visit.now());
    if (time >= wakingHours.from && time < wakingHours.until) await checkDueDays(visit);
  },
});

export async function checkDueDays(visit: Visit): Promise<void> {
  for (const { document } of await selectExpiries(visit.db, hasExpired(visit)))
    await inFileOf(visit, document.contactId, (tx) => askAgainIfExpired(tx, visit, document.id));
  await warnOfDeadlines(visit);
  await warnOfExpiries(visit);
}

const inFileOf = (visit: Visit, contactId: string, work: (tx: Transaction) => Promise<void>): Promise<void> =>
  transact(visit.db, async (tx) => {
    if (await lockUnlessArchived(tx, contactId)) await work(tx);
  });

const horizonOf = (visit: Visit): Day => addDays(today(visit), Math.max(-1, ...visit.firm.reminderDays));

/**
 * Answers whether this is the first word at the nearest threshold that the day has passed. So a deadline that is
 * entered three days ahead gets one reminder, and not one for each threshold that it was born beyond.
 */
async function passThreshold(
  tx: Transaction,
  visit: Visit,
  subject: Omit<typeof sentReminders.$inferInsert, "daysBefore">,
) {
  const daysLeft = daysBetween(today(visit), subject.dueOn);
  const daysBefore = Math.min(...visit.firm.reminderDays.filter((threshold) => threshold >= daysLeft));
  const { subjectId, dueOn } = sentReminders;
  const isAsNear = and(
    eq(subjectId, subject.subjectId),
    eq(dueOn, subject.dueOn),
    lte(sentReminders.daysBefore, daysBefore),
  );
  if ((await tx.$count(sentReminders, isAsNear)) > 0) return false;
  const { count } = await tx
    .insert(sentReminders)
    .values({ ...subject, daysBefore })
    .onConflictDoNothing();
  return count > 0;
}

async function warnOfDeadlines(visit: Visit): Promise<void> {
  const near = await selectDeadlines(visit.db, between(deadlines.dueOn, today(visit), horizonOf(visit)));
  for (const { deadline, contact } of near) {
    const { id: deadlineId, proceedingId, dueOn } = deadline;
    const contactId = contact.id;
    await inFileOf(visit, contactId, async (tx) => {
      if (await passThreshold(tx, visit, { subjectId: deadlineId, dueOn, contactId }))
        await recordEvent(tx, visit, {
          type: "proceeding.deadlineNear",
          contactId,
          proceedingId,
          deadlineId,
          dueOn,
        });
    });
  }
}

/** One passport may serve two proceedings, and is still spoken of once. */
async function warnOfExpiries(visit: Visit): Promise<void> {
  const near = await selectExpiries(
    visit.db,
    between(documentVersions.expiresOn, today(visit), horizonOf(visit)),
  );
  const papers = new Set<string>();
  for (const { document, expiresOn: dueOn } of near) {
    const { id: documentId, contactId, aboutContactId, typeId, label, translationOf } = document;
    const paper = JSON.stringify([contactId, aboutContactId, typeId, label, translationOf !== null, dueOn]);
    const isFirstCopy = !papers.has(paper);
    papers.add(paper);
    await inFileOf(visit, contactId, async (tx) => {
      if ((await passThreshold(tx, visit, { subjectId: documentId, dueOn, contactId })) && isFirstCopy)
        await recordEvent(tx, visit, { type: "document.expiring", contactId, documentId, dueOn });
    });
  }
}
