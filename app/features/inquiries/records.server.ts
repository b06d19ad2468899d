import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Database, Transaction } from "~db/client.server";
import { inquiries } from "~db/schema/inquiries";
import type { Actor } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { blankDetails, type ContactDetails } from "~/features/contacts/details.server";
import { inquiryVisibleTo } from "~/features/leads/inquiry-reach.server";
import { id } from "~/platform/input/fields.server";
import { conflict, found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

export type InquiryRow = typeof inquiries.$inferSelect;

export const oneInquiry = z.object({ inquiryId: id });

export const selectInquiry = (db: Database, actor: Actor, inquiryId: string) =>
  db
    .select()
    .from(inquiries)
    .where(and(eq(inquiries.id, inquiryId), inquiryVisibleTo(actor)));

/** Every command on an inquiry runs in this, under its lock. */
export function changeInquiry<Result>(
  { db, actor }: Context,
  inquiryId: string,
  change: (tx: Transaction, inquiry: InquiryRow) => Promise<Result>,
): Promise<Result> {
  return transact(db, async (tx) => {
    await tx.select({ id: inquiries.id }).from(inquiries).where(eq(inquiries.id, inquiryId)).for("update");
    // A statement of its own, so that it sees any change of access that the lock waited for.
    return change(tx, found(await selectInquiry(tx, actor, inquiryId)));
  });
}

export async function updateInquiry(tx: Transaction, inquiryId: string, values: Partial<InquiryRow>) {
  await tx.update(inquiries).set(values).where(eq(inquiries.id, inquiryId));
}

export function requireNotConverted({ status }: InquiryRow): void {
  if (status === "converted") throw conflict("inquiries.converted");
}

export function requireNotSpam({ status }: InquiryRow): void {
  if (status === "spam") throw conflict("inquiries.spam");
}

export const nameOf = ({ firstName, lastName }: InquiryRow): string =>
  [firstName, lastName].filter(Boolean).join(" ");

export const toLeadDetails = ({
  firstName,
  lastName,
  email,
  phone,
  language,
}: InquiryRow): ContactDetails => ({
  ...blankDetails,
  type: "lead",
  firstName,
  lastName,
  language,
  emails: email ? [email] : [],
  phones: phone ? [phone] : [],
});
