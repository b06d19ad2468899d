/** SMTP has no idempotency key, so `sending` commits first and a mail that may have left is never repeated. */
import { buffer } from "node:stream/consumers";
import { and, eq, lte, ne, sql } from "drizzle-orm";
import type { SendMailOptions } from "nodemailer";
import { z } from "zod";
import { mailboxMails, type Correspondent } from "~db/schema/mailbox";
import { subquery } from "~db/sql";
import { isSwitchedOn } from "~/access/workspace.server";
import { minutesFrom } from "~/platform/days";
import { getFirm } from "~/platform/firm.server";
import { sendingThrough, type Outcome } from "~/platform/mail/smtp.server";
import { retryMinutes } from "~/platform/mail/states.server";
import { defineJob } from "~/platform/queue/jobs.server";
import type { Services } from "~/platform/runtime.server";
import { findAccount } from "../account/account.server";
import { openSmtp, problemOf, ServerProblem } from "../account/servers.server";
import { keepProblem } from "../problems.server";
import { attachmentsOf, type MailRow } from "../records.server";

/** A mail that has been `sending` for this long has lost its worker. */
const abandonedMinutes = 10;

const { id, status, statusAt, attempts, folder } = mailboxMails;

export const sendQueuedMails = defineJob({
  name: "sendQueuedMails",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run(services) {
    const { db, now } = services;
    await db
      .update(mailboxMails)
      .set({ status: "unknown", problem: keepProblem("mayHaveLeft") })
      .where(and(eq(status, "sending"), lte(statusAt, minutesFrom(now(), -abandonedMinutes))));
    if (!isSwitchedOn({ firm: await getFirm(db) }, "mailbox")) return;

    for (let mail; (mail = await claimQueuedMail(services));) {
      const outcome = await handOver(services, mail);
      const wait = (outcome.status === "deferred" && retryMinutes[mail.attempts - 1]) || 0;
      const settled = outcome.status === "deferred" ? "failed" : outcome.status;
      await db
        .update(mailboxMails)
        .set({
          status: wait ? "queued" : settled,
          statusAt: minutesFrom(now(), wait),
          problem: outcome.problem,
        })
        .where(eq(id, mail.id));
    }
  },
});

/** A mail waits while it is in the trash. */
export async function claimQueuedMail({ db, now }: Services): Promise<MailRow | undefined> {
  const next = subquery
    .select({ id })
    .from(mailboxMails)
    .where(and(eq(status, "queued"), lte(statusAt, now()), ne(folder, "trash")))
    .orderBy(statusAt)
    .limit(1)
    .for("no key update", { skipLocked: true });
  const claim = { status: "sending", statusAt: now(), attempts: sql`${attempts} + 1` } as const;
  return (await db.update(mailboxMails).set(claim).where(eq(id, next)).returning())[0];
}

async function handOver(
  services: Services,
  mail: MailRow,
): Promise<{ status: Outcome["status"]; problem: string | null }> {
  try {
    const account = await findAccount(services.db, mail.ownerId);
    if (!account) throw new ServerProblem("noAccount");
    const send = sendingThrough(await openSmtp(services.settings, account));
    const { status, lastError, refused } = await send(await toMessage(services, mail));
    if (status === "sent")
      return { status, problem: refused ? keepProblem("someRefused", refused.join(", ")) : null };
    return {
      status,
      problem: status === "unknown" ? keepProblem("mayHaveLeft") : keepProblem("notTaken", lastError ?? ""),
    };
  } catch (error) {
    // Sending itself never throws, so nothing has left.
    const problem = problemOf(error);
    return { status: problem === "unreachable" ? "deferred" : "failed", problem: keepProblem(problem) };
  }
}

const toAddress = ({ name, address }: Correspondent) => ({ name: name ?? "", address });

async function toMessage({ db, files }: Services, mail: MailRow): Promise<SendMailOptions> {
  const attachments = (await attachmentsOf(db, mail.id)).map(async ({ file }) => ({
    filename: file.name,
    content: await buffer(await files.read(file.storageKey)),
  }));
  return {
    from: toAddress(mail.from),
    to: mail.to.map(toAddress),
    cc: mail.cc.map(toAddress),
    bcc: mail.bcc.map(toAddress),
    subject: mail.subject,
    text: mail.text,
    date: mail.date,
    messageId: mail.messageId ?? undefined,
    inReplyTo: mail.references.at(-1),
    references: mail.references,
    attachments: await Promise.all(attachments),
  };
}
