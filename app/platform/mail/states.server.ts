/** SMTP has no idempotency key, so `sending` commits first and a mail that may have left is never repeated. */
import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { mails } from "~db/schema/mails";
import { minutesFrom } from "../days";
import { log } from "../log.server";
import type { Outcome } from "./smtp.server";

export type MailRow = typeof mails.$inferSelect;

export const retryMinutes = [1, 5, 15, 60, 180, 480];

const isIn = (status: "queued" | "sending", which: SQL) => and(which, eq(mails.status, status));

/** For those whose sender is known to have stopped. */
export async function abandonMails(db: Database, which: SQL): Promise<void> {
  await db.update(mails).set({ status: "unknown" }).where(isIn("sending", which));
}

export async function keepBack(db: Database, which: SQL, status: "unsent" | "withheld"): Promise<void> {
  await db.update(mails).set({ status }).where(isIn("queued", which));
}

export const claimMails = (db: Database, which: SQL): Promise<MailRow[]> =>
  db
    .update(mails)
    .set({ status: "sending", attempts: sql`${mails.attempts} + 1` })
    .where(isIn("queued", which))
    .returning();

export async function markSent(db: Database, which: SQL, sentAt: Date): Promise<void> {
  const erased = (body: typeof mails.text | typeof mails.html) =>
    sql`case when not ${mails.holdsSecret} then ${body} end`;
  await db
    .update(mails)
    .set({ status: "sent", lastError: null, sentAt, text: erased(mails.text), html: erased(mails.html) })
    .where(isIn("sending", which));
}

/** Answers when to try again, if at all. */
export async function markNotTaken(db: Database, mail: MailRow, { status, lastError }: Outcome, now: Date) {
  log.warn({ mailId: mail.id, status }, "The mail server did not take a mail. The outbox says why.");
  const wait = status === "deferred" && retryMinutes[mail.attempts - 1];
  await db
    .update(mails)
    .set({ status: wait ? "queued" : status === "unknown" ? status : "failed", lastError })
    .where(isIn("sending", eq(mails.id, mail.id)));
  return wait ? minutesFrom(now, wait) : null;
}
