import { and, eq, isNull } from "drizzle-orm";
import { validate as isUuid } from "uuid";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { contracts } from "~db/schema/contracts";
import { checkouts, payments } from "~db/schema/payments";
import { webhookInbox } from "~db/schema/webhooks";
import { announceChange } from "~/access/announce.server";
import { today, visitAsSystem, type Visit } from "~/access/operation.server";
import { lockContact } from "~/features/contacts/locks.server";
import {
  aboutContract,
  owedOn,
  readInstalments,
  type ContractRow,
} from "~/features/contracts/records.server";
import { recordEvent } from "~/platform/events/record.server";
import { defineJob } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { readTransaction, wompiTransaction, type WompiTransaction } from "~/platform/wompi.server";
import { credit, findByKey, readLedger, refundableOf, reverse } from "../ledger.server";
import { listUnmatched, type Mismatch } from "./unmatched.server";

type Checkout = typeof checkouts.$inferSelect;

/** An event signs neither its reference nor its currency, so only what Wompi answers when asked is believed. */
export const settleWompiEvent = defineJob({
  name: "settleWompiEvent",
  payload: z.object({ inboxId: z.uuid() }),

  async run(services, { inboxId }) {
    const { db, settings, now } = services;
    const isWaiting = and(eq(webhookInbox.id, inboxId), isNull(webhookInbox.processedAt));
    const [event] = await db.select().from(webhookInbox).where(isWaiting);
    if (!event) return;
    if (!settings.wompi) throw new Error("An event from Wompi is waiting, and its settings are gone.");

    const announced = wompiTransaction.pick({ id: true, status: true }).parse(event.payload);
    const transaction = await readTransaction(settings.wompi, announced.id);
    // The job is tried again. Wompi would not send this event a second time.
    if (transaction?.status === "PENDING" && announced.status !== "PENDING")
      throw new Error("Wompi still shows the transaction as pending.");

    const visit: Visit = { ...(await visitAsSystem(services)), source: "webhook" };
    await transact(db, async (tx) => {
      const outcome = transaction ? await settle(tx, visit, transaction) : { problem: "unknownTransaction" };
      await tx
        .update(webhookInbox)
        .set({ ...outcome, payload: transaction ?? announced, processedAt: now() })
        .where(isWaiting);
    });
  },
});

async function settle(tx: Transaction, visit: Visit, transaction: WompiTransaction) {
  const { reference, status } = transaction;
  const readCheckout = () => tx.select().from(checkouts).where(eq(checkouts.id, reference));
  const [started] = isUuid(reference) ? await readCheckout() : [];
  if (!started) return { problem: "unknownReference" };

  const readContract = () => tx.select().from(contracts).where(eq(contracts.id, started.contractId));
  await lockContact(tx, only(await readContract()).contactId);
  const contract = only(await readContract().for("no key update"));
  const { contactId } = contract;

  if (status === "VOIDED") await takeBack(tx, visit, contract, transaction);
  const problem =
    status === "APPROVED" ? await apply(tx, visit, contract, only(await readCheckout()), transaction) : null;
  if (problem) await recordEvent(tx, visit, { type: "payment.unmatched", ...aboutContract(contract) });

  await announceChange(tx, { contactId, part: "contracts" });
  return { contactId, problem };
}

const keyOf = ({ id }: WompiTransaction): string => `wompi:${id}`;

async function apply(
  tx: Transaction,
  visit: Visit,
  contract: ContractRow,
  { instalmentId, amount }: Checkout,
  transaction: WompiTransaction,
): Promise<Mismatch | null> {
  const isReported = (await listUnmatched(tx, contract)).some(
    ({ transactionId }) => transactionId === transaction.id,
  );
  // Staff may have recorded it themselves, under its id, while the event was on its way.
  const isRecorded = (await readLedger(tx, contract, eq(payments.reference, transaction.id))).length > 0;
  if (isReported || isRecorded) return null;
  if (transaction.currency !== contract.currency || BigInt(transaction.amount_in_cents) !== amount)
    return "wrongAmount";

  const instalment = (await readInstalments(tx, contract.id)).find(({ id }) => id === instalmentId);
  if (contract.status !== "accepted" || !instalment || owedOn(instalment) < amount) return "notOwed";

  await credit(tx, visit, contract, {
    key: keyOf(transaction),
    instalmentId,
    amount,
    paidOn: today(visit),
    method: "online",
    reference: transaction.id,
  });
  return null;
}

/** A card payment that was voided in Wompi's own panel. */
async function takeBack(
  tx: Transaction,
  visit: Visit,
  contract: ContractRow,
  transaction: WompiTransaction,
): Promise<void> {
  const [payment] = await findByKey(tx, contract, keyOf(transaction));
  const amount = payment ? await refundableOf(tx, payment) : 0n;
  if (!payment || amount === 0n) return;

  const entry = {
    key: `${keyOf(transaction)}:void`,
    amount,
    paidOn: today(visit),
    reference: transaction.id,
  };
  await reverse(tx, visit, contract, payment, { ...entry, method: "online" });
}
