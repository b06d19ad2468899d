import { and, eq, inArray, isNotNull } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { insertMany } from "~db/insert-many";
import { mails } from "~db/schema/mails";
import { getFirm, type Firm } from "../firm.server";
import { enqueue } from "../queue/jobs.server";
import { sendMail } from "./jobs.server";
import { renderLetter, type Letter } from "./letter.server";

export interface Envelope {
  toAddress: string;
  toName: string | null;
  contactId: string | null;
  replyTo?: string | null;
  /** An invitation, which a mail program puts in its reader's calendar. */
  calendar?: typeof mails.$inferInsert.calendar;
  /** Its body is then erased once it has been sent. */
  holdsSecret?: boolean;
  /** A person wrote it, so it is not marked as automatic, which filters and out-of-office replies go by. */
  isByHand?: boolean;
}

/** The mail leaves only if the transaction commits. */
export async function queueMail(
  tx: Transaction,
  { isByHand, ...envelope }: Envelope,
  letter: Letter,
  createdAt: Date,
) {
  const content = { subject: letter.subject, ...(await renderLetter(letter, await getFirm(tx))) };
  const { mailId } = only(
    await tx
      .insert(mails)
      .values({ holdsSecret: false, ...envelope, ...content, status: "queued", createdAt })
      .returning({ mailId: mails.id }),
  );
  await enqueue(tx, sendMail, { mailId, isByHand });
  return mailId;
}

export interface Addressed extends Pick<Envelope, "toAddress" | "toName" | "contactId"> {
  id: string;
  letter: Letter;
}

/** For a caller that sends them itself. An answer goes to the firm, since the sender may be a box that nobody reads. */
export async function storeMails(tx: Transaction, firm: Firm, list: Addressed[], createdAt: Date) {
  const rows = list.map(async ({ letter, ...envelope }) => ({
    ...envelope,
    replyTo: firm.publicEmail,
    subject: letter.subject,
    ...(await renderLetter(letter, firm)),
    unsubscribeUrl: letter.unsubscribe?.url ?? null,
    holdsSecret: false,
    status: "queued" as const,
    createdAt,
  }));
  await insertMany(tx, mails, await Promise.all(rows));
}

/** Tries again a mail that was given up on, and answers whether it was such a one. */
export async function requeueMail(tx: Transaction, mailId: string): Promise<boolean> {
  const isGivenUp = and(inArray(mails.status, ["failed", "unknown", "unsent"]), isNotNull(mails.text));
  const [mail] = await tx
    .update(mails)
    .set({ status: "queued", attempts: 0 })
    .where(and(eq(mails.id, mailId), isGivenUp))
    .returning({ id: mails.id });
  if (mail) await enqueue(tx, sendMail, { mailId });
  return Boolean(mail);
}
