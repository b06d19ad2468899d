import { and, eq, inArray } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { contractLines, contracts, governmentFees, instalments } from "~db/schema/contracts";
import { subquery } from "~db/sql";
import type { FilePart } from "~/access/file-part.server";
import { dropFiles } from "~/platform/files/keep.server";
import { formatMoney } from "~/platform/money";
import { inOneLine } from "~/platform/one-line";

export const contractsOf = (contactIds: string[]) =>
  subquery.select({ id: contracts.id }).from(contracts).where(inArray(contracts.contactId, contactIds));

export const contractPart: FilePart = {
  tables: [contracts, contractLines, governmentFees, instalments],
  merge: (tx, merge) => repoint(tx, merge, contracts.contactId),

  /** Accounts keep its number, days, lines and amounts. All that names the person goes. */
  async erase(tx, contactIds) {
    const isTheirs = inArray(contracts.contactId, contactIds);
    const rows = await tx.select().from(contracts).where(isTheirs);
    await tx.delete(contracts).where(and(isTheirs, eq(contracts.status, "draft")));
    await tx
      .update(contracts)
      .set({
        terms: null,
        pdfId: null,
        signedCopyId: null,
        signerName: null,
        signerEmail: null,
        signerAddress: null,
        signerAgent: null,
        cancelReason: null,
      })
      .where(isTheirs);
    await dropFiles(
      tx,
      rows.flatMap(({ pdfId, signedCopyId }) => [pdfId, signedCopyId]),
    );
  },

  sections: [
    {
      name: "contracts",
      needs: "contracts:list",
      async list({ db, firm }, contactId) {
        const own = contractsOf([contactId]);
        const [rows, lines, fees, schedule] = await Promise.all([
          db.select().from(contracts).where(eq(contracts.contactId, contactId)).orderBy(contracts.number),
          db.select().from(contractLines).where(inArray(contractLines.contractId, own)),
          db.select().from(governmentFees).where(inArray(governmentFees.contractId, own)),
          db
            .select()
            .from(instalments)
            .where(inArray(instalments.contractId, own))
            .orderBy(instalments.number),
        ]);
        return rows.map((contract) => {
          const { id, number, total, currency, createdAt, pdfId, signedCopyId } = contract;
          const isIts = ({ contractId }: { contractId: string }): boolean => contractId === id;
          const names = lines.filter(isIts).map(({ name }) => name);
          return {
            record: {
              ...contract,
              lines: lines.filter(isIts),
              fees: fees.filter(isIts),
              instalments: total > 0n ? schedule.filter(isIts) : [],
            },
            at: createdAt,
            text: inOneLine(`#${number}`, ...names, formatMoney(total, currency, firm.locale)),
            fileIds: [pdfId, signedCopyId],
          };
        });
      },
    },
  ],
};
