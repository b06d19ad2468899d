import { randomUUID } from "node:crypto";
import { eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { payments } from "~db/schema/payments";
import { paymentMethods } from "~db/vocabulary";
import { defineOperation, today, type Context } from "~/access/operation.server";
import {
  changeContract,
  notationOf,
  oneContract,
  requireStatus,
  type ContractRow,
} from "~/features/contracts/records.server";
import { formatDay, type Day } from "~/platform/days";
import { day, flag, id, optional, text } from "~/platform/input/fields.server";
import { readPositiveAmount, typedNumber } from "~/platform/input/money.server";
import { formatMoney } from "~/platform/money";
import { conflict, found, invalidField } from "~/platform/refusal";
import { credit, findByKey, readLedger, refundableOf, reverse, type PaymentRow } from "./ledger.server";
import { readPayments, selectPayments, type PaymentView } from "./views.server";

export const paymentFields = {
  amount: typedNumber,
  paidOn: optional(day).describe("By default, today"),
  reference: optional(text(100)),
};

const clientKey = optional(text(100)).describe("Sending the same one again records nothing more");

export function readPaidOn(context: Context, paidOn: Day | null | undefined): Day {
  if (paidOn && paidOn > today(context)) throw invalidField("paidOn", "contracts.inTheFuture");
  return paidOn ?? today(context);
}

export const despiteRepeat = flag.describe("Without it, a reference that the contract already has is a 409");

/** Two colleagues may each come across the same transfer, and a payment can never be deleted. */
export async function requireNewReference(
  db: Database,
  contract: ContractRow,
  reference: string | null | undefined,
): Promise<void> {
  if (!reference) return;
  for (const payment of await readLedger(
    db,
    contract,
    sql`lower(${payments.reference}) = lower(${reference})`,
  )) {
    if ((await refundableOf(db, payment)) > 0n)
      throw conflict("payments.repeatedReference", { values: { reference, day: formatDay(payment.paidOn) } });
  }
}

const keyFor = (subjectId: string, given: string | null | undefined): string =>
  `${subjectId}:${encodeURIComponent(given ?? randomUUID())}`;

const describeRows = (context: Context, rows: PaymentRow[]): Promise<PaymentView[]> =>
  readPayments(
    context,
    inArray(
      payments.id,
      rows.map(({ id }) => id),
    ),
  );

/** What is more than one instalment owes goes on to the next, with a receipt for each. */
export const recordPayment = defineOperation({
  needs: ["payments:record", "contracts:list"],
  input: oneContract.extend({
    ...paymentFields,
    instalmentId: optional(id).describe("By default, the first that is not paid"),
    method: z.enum(paymentMethods),
    note: optional(text(500)).describe("For staff alone"),
    despiteRepeat,
    clientKey,
  }),

  async run(context, { contractId, clientKey, despiteRepeat, ...input }) {
    const rows = await changeContract(context, contractId, async (tx, contract) => {
      const key = keyFor(contractId, clientKey);
      const earlier = await findByKey(tx, contract, key);
      if (earlier.length > 0) return earlier;

      requireStatus(contract, "accepted");
      const amount = readPositiveAmount("amount", input.amount, notationOf(context, contract));
      if (!despiteRepeat) await requireNewReference(tx, contract, input.reference);
      return credit(tx, context, contract, {
        ...input,
        key,
        amount,
        paidOn: readPaidOn(context, input.paidOn),
      });
    });
    return describeRows(context, rows);
  },
});

/** It records money that the firm has given back, and moves none. While the contract runs, that is owed again. */
export const refundPayment = defineOperation({
  needs: ["payments:refund", "contracts:list"],
  input: z.object({
    paymentId: id,
    ...paymentFields,
    method: optional(z.enum(paymentMethods)).describe("By default, the payment's"),
    reason: text(500),
    clientKey,
  }),

  async run(context, { paymentId, reason, reference, clientKey, ...input }) {
    const {
      payment,
      contract: { id: contractId },
    } = found(await selectPayments(context.db, context.actor, eq(payments.id, paymentId)));
    if (payment.reversesId) throw conflict("payments.isRefund");

    const rows = await changeContract(context, contractId, async (tx, contract) => {
      const key = keyFor(paymentId, clientKey);
      const earlier = await findByKey(tx, contract, key);
      if (earlier.length > 0) return earlier;

      const amount = readPositiveAmount("amount", input.amount, notationOf(context, contract));
      const refundable = await refundableOf(tx, payment);
      if (amount > refundable)
        throw invalidField("amount", "payments.aboveRefundable", {
          refundable: formatMoney(refundable, contract.currency, context.firm.locale),
        });
      const paidOn = readPaidOn(context, input.paidOn);
      if (paidOn < payment.paidOn) throw invalidField("paidOn", "payments.beforePayment");

      const method = input.method ?? payment.method;
      return [
        await reverse(tx, context, contract, payment, {
          key,
          amount,
          paidOn,
          method,
          reference,
          note: reason,
        }),
      ];
    });
    return found(await describeRows(context, rows));
  },
});
