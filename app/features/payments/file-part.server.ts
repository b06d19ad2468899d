import { eq, inArray } from "drizzle-orm";
import { contracts, instalments } from "~db/schema/contracts";
import { checkouts, payments, transferProofs } from "~db/schema/payments";
import { subquery } from "~db/sql";
import type { FilePart } from "~/access/file-part.server";
import { contractsOf } from "~/features/contracts/file-part.server";
import { formatDay } from "~/platform/days";
import { dropFiles } from "~/platform/files/keep.server";
import { formatMoney } from "~/platform/money";
import { inOneLine } from "~/platform/one-line";

export const paymentPart: FilePart = {
  tables: [payments, transferProofs, checkouts],
  // They all hang on a contract.
  merge: () => Promise.resolve(),

  /** Accounts keep each payment's receipt number, day, method and amount. */
  async erase(tx, contactIds) {
    const own = contractsOf(contactIds);
    const instalmentIds = subquery
      .select({ id: instalments.id })
      .from(instalments)
      .where(inArray(instalments.contractId, own));
    await tx
      .update(payments)
      .set({ reference: null, note: null })
      .where(inArray(payments.instalmentId, instalmentIds));
    await tx.delete(checkouts).where(inArray(checkouts.contractId, own));
    const proofs = await tx.delete(transferProofs).where(inArray(transferProofs.contractId, own)).returning();
    await dropFiles(
      tx,
      proofs.map(({ fileId }) => fileId),
    );
  },

  sections: [
    {
      name: "payments",
      needs: "contracts:list",
      async list({ db, firm }, contactId) {
        const rows = await db
          .select({ payment: payments, contract: contracts.number, currency: contracts.currency })
          .from(payments)
          .innerJoin(instalments, eq(instalments.id, payments.instalmentId))
          .innerJoin(contracts, eq(contracts.id, instalments.contractId))
          .where(eq(contracts.contactId, contactId))
          .orderBy(payments.receiptNumber);
        return rows.map(({ payment, contract, currency }) => ({
          record: { ...payment, contract, currency },
          text: inOneLine(
            formatDay(payment.paidOn),
            `#${contract}`,
            formatMoney(payment.amount, currency, firm.locale),
            payment.reference,
            payment.note,
          ),
        }));
      },
    },
    {
      name: "proofs",
      needs: "contracts:list",
      async list({ db }, contactId) {
        const rows = await db
          .select()
          .from(transferProofs)
          .where(inArray(transferProofs.contractId, contractsOf([contactId])))
          .orderBy(transferProofs.id);
        return rows.map((record) => ({
          record,
          at: record.uploadedAt,
          text: record.reason ?? "",
          fileIds: [record.fileId],
        }));
      },
    },
  ],
};
