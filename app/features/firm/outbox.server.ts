/** Mail holds links that open other people's accounts, so all of this is for administrators alone. */
import { and, eq, or, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { mails } from "~db/schema/mails";
import { holdsText } from "~db/sql";
import { mailStatuses } from "~db/vocabulary";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { requeueMail } from "~/platform/mail/queue.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { conflict, found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { explainFailure } from "./explain-failure";

const oneMail = z.object({ mailId: id });

function selectSummaries(db: Database, where: SQL | undefined) {
  const { id, toAddress, toName, subject, status, lastError, createdAt } = mails;
  return db.select({ id, toAddress, toName, subject, status, lastError, createdAt }).from(mails).where(where);
}

function toSummary(mail: Awaited<ReturnType<typeof selectSummaries>>[number]) {
  const { id, toAddress, toName, subject, status, lastError } = mail;
  const failure = lastError ? explainFailure(lastError) : null;
  return { id, toAddress, toName, subject, status, failure, at: mail.createdAt.toISOString() };
}

export type MailSummary = ReturnType<typeof toSummary>;

export const listMails = defineOperation({
  needs: "administrator",
  input: z.object({ ...pagingFields, q: optional(anyText(200)), status: optional(z.enum(mailStatuses)) }),

  async run({ db, settings }, { q, status, ...paging }) {
    const searched = [mails.toAddress, mails.toName, mails.subject];
    const where = and(
      status ? eq(mails.status, status) : undefined,
      q ? or(...searched.map((column) => holdsText(column, q))) : undefined,
    );
    const page = await paginate(db, {
      paging,
      order: { key: mails.createdAt, id: mails.id, descending: true },
      select: (within) => selectSummaries(db, and(where, within)),
      placeOf: (row) => [row.createdAt, row.id],
    });
    return { page: mapPage(page, toSummary), hasServer: settings.mail !== null };
  },
});

export const readMail = defineOperation({
  needs: "administrator",
  input: oneMail,

  async run(context, { mailId }) {
    const { db, settings } = context;
    const mail = found(await db.select().from(mails).where(eq(mails.id, mailId)));
    const { text, holdsSecret, contactId } = mail;
    if (holdsSecret && text)
      await transact(db, (tx) => recordEvent(tx, context, { type: "mail.linkViewed", mailId, contactId }));

    // A letter's own link comes after all that a user could have written into it.
    const link = text?.split("\n").findLast((line) => line.startsWith(`${settings.appUrl}/`)) ?? null;
    const isGivenUp = ["failed", "unknown", "unsent"].includes(mail.status);
    const canResend = isGivenUp && text !== null && settings.mail !== null;
    return { ...toSummary(mail), text, link, canResend };
  },
});

export const resendMail = defineOperation({
  needs: "administrator",
  input: oneMail,

  run: (context, { mailId }) =>
    transact(context.db, async (tx) => {
      const { contactId } = found(await tx.select().from(mails).where(eq(mails.id, mailId)));
      if (!context.settings.mail) throw conflict("firm.notConfigured");
      if (!(await requeueMail(tx, mailId))) throw conflict("firm.notResendable");
      await recordEvent(tx, context, { type: "mail.resent", mailId, contactId });
    }),
});
