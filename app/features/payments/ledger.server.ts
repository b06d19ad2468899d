/** The only writes to `payments`. Each caller holds the contract's lock. */
import { and, eq, inArray, like, type SQL } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { instalments } from "~db/schema/contracts";
import { payments } from "~db/schema/payments";
import { startingWith, subquery } from "~db/sql";
import type { Visit } from "~/access/operation.server";
import { mailCustomer } from "~/features/contracts/mail-customer.server";
import {
  aboutContract,
  owedOn,
  readInstalments,
  type ContractRow,
} from "~/features/contracts/records.server";
import { because, recordEvent } from "~/platform/events/record.server";
import { formatMoney, sum } from "~/platform/money";
import { invalidField } from "~/platform/refusal";
import { allocate } from "./allocate";

export type PaymentRow = typeof payments.$inferSelect;

type Entry = Pick<typeof payments.$inferInsert, "amount" | "paidOn" | "method" | "reference" | "note"> & {
  /** Names the attempt, so that making it again adds nothing. */
  key: string;
};

export function readLedger(db: Database, { id: contractId }: ContractRow, where: SQL): Promise<PaymentRow[]> {
  const itsInstalments = subquery
    .select({ id: instalments.id })
    .from(instalments)
    .where(eq(instalments.contractId, contractId));
  return db
    .select()
    .from(payments)
    .where(and(inArray(payments.instalmentId, itsInstalments), where));
}

/** The rows that an attempt made, one for each instalment that it reached. */
export const findByKey = (db: Database, contract: ContractRow, key: string): Promise<PaymentRow[]> =>
  readLedger(db, contract, like(payments.clientKey, startingWith(`${key}/`)));

async function insertPayment(
  tx: Transaction,
  visit: Visit,
  values: Omit<typeof payments.$inferInsert, "createdAt">,
) {
  return only(
    await tx
      .insert(payments)
      .values({ ...values, recordedBy: visit.actor?.userId, createdAt: visit.now() })
      .returning(),
  );
}

export async function credit(
  tx: Transaction,
  visit: Visit,
  contract: ContractRow,
  { key, instalmentId, ...entry }: Entry & { instalmentId?: string | null },
): Promise<PaymentRow[]> {
  const owing = (await readInstalments(tx, contract.id)).map((each) => ({ id: each.id, owed: owedOn(each) }));
  if (instalmentId && !owing.some(({ id }) => id === instalmentId))
    throw invalidField("instalmentId", "input.notFound");

  const shares = allocate(entry.amount, owing, instalmentId);
  if (!shares) {
    const balance = formatMoney(sum(owing.map(({ owed }) => owed)), contract.currency, visit.firm.locale);
    throw invalidField("amount", "payments.aboveBalance", { balance });
  }

  const rows: PaymentRow[] = [];
  for (const [index, share] of shares.entries()) {
    const row = await insertPayment(tx, visit, { ...entry, ...share, clientKey: `${key}/${index}` });
    await recordEvent(tx, visit, { type: "payment.recorded", ...aboutContract(contract), paymentId: row.id });
    rows.push(row);
  }
  await mailCustomer(tx, visit, contract, "paid", entry.amount);
  return rows;
}

/** What has not been given back of a payment. */
export async function refundableOf(db: Database, payment: PaymentRow): Promise<bigint> {
  const refunds = await db.select().from(payments).where(eq(payments.reversesId, payment.id));
  return payment.amount + sum(refunds.map(({ amount }) => amount));
}

export async function reverse(
  tx: Transaction,
  visit: Visit,
  contract: ContractRow,
  { id: reversesId, instalmentId }: PaymentRow,
  { key, amount, ...entry }: Entry,
): Promise<PaymentRow> {
  const row = await insertPayment(tx, visit, {
    ...entry,
    amount: -amount,
    instalmentId,
    reversesId,
    clientKey: `${key}/0`,
  });
  await recordEvent(
    tx,
    visit,
    { type: "payment.refunded", ...aboutContract(contract), paymentId: row.id },
    because(entry.note),
  );
  return row;
}
