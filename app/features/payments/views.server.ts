import { eq, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { contracts, instalments } from "~db/schema/contracts";
import { payments } from "~db/schema/payments";
import { allOf, subquery } from "~db/sql";
import { paymentMethods } from "~db/vocabulary";
import { isStaff, type Actor } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { visibleContracts } from "~/features/contracts/records.server";
import { amountView } from "~/features/contracts/views.server";
import { namedView } from "~/features/users/views.server";
import { toDecimal } from "~/platform/money";

export const contractMention = z.object({ id: z.string(), number: z.int() });

export const paymentView = z.object({
  id: z.string(),
  receiptNumber: z.int(),
  contract: contractMention,
  contact: namedView,
  instalmentNumber: z.int(),
  amount: amountView.describe("Negative for a refund"),
  currency: z.string(),
  refundable: amountView,
  refundOf: z.string().nullable(),
  paidOn: z.iso.date(),
  method: z.enum(paymentMethods),
  reference: z.string().nullable(),
  note: z.string().nullable().describe("For staff alone"),
});
export type PaymentView = z.infer<typeof paymentView>;

/** What a row of any list says of its contract. It needs `contracts` joined to `contacts`. */
export const contractColumns = {
  contract: { id: contracts.id, number: contracts.number },
  contact: { id: contacts.id, name: contacts.name },
  currency: contracts.currency,
};

const refunds = alias(payments, "refunds");

const refundable = sql`greatest(0, ${payments.amount} + ${subquery
  .select({ refunded: sql`coalesce(sum(${refunds.amount}), 0)` })
  .from(refunds)
  .where(eq(refunds.reversesId, payments.id))})`.mapWith(BigInt);

export const selectPayments = (db: Database, actor: Actor, where?: SQL) =>
  db
    .select({ payment: payments, ...contractColumns, instalmentNumber: instalments.number, refundable })
    .from(payments)
    .innerJoin(instalments, eq(instalments.id, payments.instalmentId))
    .innerJoin(contracts, eq(contracts.id, instalments.contractId))
    .innerJoin(contacts, eq(contacts.id, contracts.contactId))
    .where(allOf(visibleContracts(actor), where));

type Selected = Awaited<ReturnType<typeof selectPayments>>[number];

export function toPaymentView({ payment, ...selected }: Selected, actor: Actor): PaymentView {
  const { id, receiptNumber, paidOn, method, reference } = payment;
  return {
    id,
    receiptNumber,
    ...selected,
    amount: toDecimal(payment.amount, selected.currency),
    refundable: toDecimal(selected.refundable, selected.currency),
    refundOf: payment.reversesId,
    paidOn,
    method,
    reference,
    note: isStaff(actor) ? payment.note : null,
  };
}

export async function readPayments({ db, actor }: Context, where: SQL): Promise<PaymentView[]> {
  const rows = await selectPayments(db, actor, where).orderBy(payments.receiptNumber);
  return rows.map((selected) => toPaymentView(selected, actor));
}
