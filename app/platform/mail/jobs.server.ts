import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { mails } from "~db/schema/mails";
import { minutesFrom } from "../days";
import { getFirm } from "../firm.server";
import { log } from "../log.server";
import { defineJob, enqueue, type Job } from "../queue/jobs.server";
import { handOver } from "./smtp.server";

const retryMinutes = [1, 5, 15, 60, 180, 480];

const oneMail = z.object({ mailId: z.uuid() });

/** SMTP has no idempotency key, so `sending` commits first and a mail that may have left is never repeated. */
export const sendMail: Job<typeof oneMail> = defineJob({
  name: "sendMail",
  payload: oneMail,

  async run({ db, settings, now }, { mailId }) {
    const isIn = (status: "queued" | "sending") => and(eq(mails.id, mailId), eq(mails.status, status));
    await db.update(mails).set({ status: "unknown" }).where(isIn("sending"));
    if (!settings.mail) return void (await db.update(mails).set({ status: "unsent" }).where(isIn("queued")));

    const firm = await getFirm(db);
    const [mail] = await db
      .update(mails)
      .set({ status: "sending", attempts: sql`${mails.attempts} + 1` })
      .where(isIn("queued"))
      .returning();
    if (!mail) return;

    const { status, lastError } = await handOver(settings.mail, firm.companyName, mail);
    if (status === "sent") {
      const erased = mail.holdsSecret && { text: null, html: null };
      await db
        .update(mails)
        .set({ status, lastError, sentAt: now(), ...erased })
        .where(isIn("sending"));
      return;
    }

    log.warn({ mailId, status }, "The mail server did not take a mail. The outbox says why.");
    const wait = status === "deferred" && retryMinutes[mail.attempts - 1];
    await db.transaction(async (tx) => {
      const next = wait ? "queued" : status === "unknown" ? status : "failed";
      await tx.update(mails).set({ status: next, lastError }).where(isIn("sending"));
      if (wait) await enqueue(tx, sendMail, { mailId }, { runAt: minutesFrom(now(), wait) });
    });
  },
});
