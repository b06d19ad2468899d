import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { contracts } from "~db/schema/contracts";
import { transferProofs } from "~db/schema/payments";
import { isStaff } from "~/access/actor";
import { defineOperation, today } from "~/access/operation.server";
import { findVisibleContract, oneContract } from "~/features/contracts/records.server";
import { localize } from "~/i18n/languages";
import { canPayOnline } from "./online/checkout.server";
import { listUnmatched } from "./online/unmatched.server";
import { readProofs } from "./proofs.server";
import { readPayments } from "./views.server";

/** What has been paid on a contract, what awaits a decision, and the ways to pay the rest. */
export const getStatement = defineOperation({
  needs: "contracts:list",
  input: oneContract,

  async run(context, { contractId }) {
    const { db, actor, firm, language, settings } = context;
    const contract = await findVisibleContract(db, actor, contractId);
    const [payments, proofs, unmatched] = await Promise.all([
      readPayments(context, eq(contracts.id, contractId)),
      readProofs(context, eq(transferProofs.contractId, contractId)),
      isStaff(actor) ? listUnmatched(db, contract) : [],
    ]);

    return {
      payments,
      proofs,
      // Staff who have recorded one themselves name it as the reference.
      unmatched: unmatched.filter(
        ({ transactionId }) => !payments.some(({ reference }) => reference === transactionId),
      ),
      instructions: localize(firm.paymentInstructions, language),
      canPayOnline: canPayOnline(settings, contract),
      today: today(context),
      /** For the next form that moves money, so that sending it twice moves it once. */
      clientKey: randomUUID(),
    };
  },
});

export type Statement = Awaited<ReturnType<typeof getStatement>>;
