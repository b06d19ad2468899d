import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { checkouts } from "~db/schema/payments";
import { webhookInbox } from "~db/schema/webhooks";
import type { ContractRow } from "~/features/contracts/records.server";
import { toDecimal } from "~/platform/money";
import { wompiTransaction } from "~/platform/wompi.server";

/** The money has left the customer, and staff must decide what becomes of it. */
const mismatches = ["wrongAmount", "notOwed"] as const;
export type Mismatch = (typeof mismatches)[number];

async function readEvents(db: Database, { id: contractId, contactId }: ContractRow) {
  const references = db
    .select({ id: sql`${checkouts.id}::text` })
    .from(checkouts)
    .where(eq(checkouts.contractId, contractId));
  const rows = await db
    .select()
    .from(webhookInbox)
    .where(
      and(
        eq(webhookInbox.contactId, contactId),
        inArray(sql`${webhookInbox.payload} ->> 'reference'`, references),
      ),
    )
    .orderBy(webhookInbox.receivedAt);
  return rows.map(({ payload, problem, receivedAt }) => ({
    payload: wompiTransaction.parse(payload),
    problem,
    receivedAt,
  }));
}

/** The approved transactions that were not credited, and have not been voided since. */
export async function listUnmatched(db: Database, contract: ContractRow) {
  const events = await readEvents(db, contract);
  const isVoided = (id: string): boolean =>
    events.some(({ payload }) => payload.id === id && payload.status === "VOIDED");

  return events.flatMap(({ payload: { id, amount_in_cents: cents, currency }, problem, receivedAt }) => {
    const mismatch = mismatches.find((each) => each === problem);
    if (!mismatch || isVoided(id)) return [];
    return {
      transactionId: id,
      mismatch,
      amount: toDecimal(BigInt(cents), currency),
      currency,
      at: receivedAt.toISOString(),
    };
  });
}
