import { eq, isNull, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { contracts, instalments } from "~db/schema/contracts";
import { files } from "~db/schema/files";
import { transferProofs } from "~db/schema/payments";
import { allOf } from "~db/sql";
import { proofStatuses } from "~db/vocabulary";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import {
  aboutContract,
  changeContract,
  notationOf,
  oneContract,
  requireStatus,
  visibleContracts,
  type ContractRow,
} from "~/features/contracts/records.server";
import { namedView } from "~/features/users/views.server";
import { because, recordEvent } from "~/platform/events/record.server";
import { keepFile } from "~/platform/files/keep.server";
import { getPreview } from "~/platform/files/previews.server";
import { requireScan, upload } from "~/platform/files/upload.server";
import { downloadFields, fileColumns, fileView, releaseFile } from "~/platform/files/views.server";
import { flag, id, optional, text } from "~/platform/input/fields.server";
import { readPositiveAmount } from "~/platform/input/money.server";
import { limits } from "~/platform/limits";
import { conflict, found, invalidField } from "~/platform/refusal";
import { credit } from "./ledger.server";
import { findOwedInstalment } from "./owed.server";
import { despiteRepeat, paymentFields, readPaidOn, requireNewReference } from "./record-payment.server";
import { contractColumns, contractMention } from "./views.server";

type ProofRow = typeof transferProofs.$inferSelect;

export const proofView = z.object({
  id: z.string(),
  contract: contractMention,
  contact: namedView,
  currency: z.string(),
  instalmentId: z.string().nullable(),
  instalmentNumber: z.int().nullable(),
  status: z.enum(proofStatuses),
  reason: z.string().nullable(),
  uploadedAt: z.iso.datetime(),
  file: fileView,
});
export type ProofView = z.infer<typeof proofView>;

const oneProof = z.object({ proofId: id });

const selectProofs = ({ db, actor }: Context, where: SQL) =>
  db
    .select({
      proof: transferProofs,
      file: fileColumns,
      instalmentNumber: instalments.number,
      ...contractColumns,
    })
    .from(transferProofs)
    .innerJoin(files, eq(files.id, transferProofs.fileId))
    .innerJoin(contracts, eq(contracts.id, transferProofs.contractId))
    .innerJoin(contacts, eq(contacts.id, contracts.contactId))
    .leftJoin(instalments, eq(instalments.id, transferProofs.instalmentId))
    .where(allOf(visibleContracts(actor), where));

/** The oldest first. */
export async function readProofs(context: Context, where: SQL): Promise<ProofView[]> {
  const rows = await selectProofs(context, where).orderBy(transferProofs.uploadedAt).limit(limits.pageSize);
  return rows.map(({ proof: { id, instalmentId, status, reason, uploadedAt }, file, ...about }) => ({
    ...about,
    id,
    instalmentId,
    status,
    reason,
    uploadedAt: uploadedAt.toISOString(),
    file: { ...file, url: `/api/v1/transfer-proofs/${id}/file` },
  }));
}

export const listPendingProofs = defineOperation({
  needs: ["staff", "contracts:list"],
  input: noInput,
  run: (context) =>
    readProofs(context, allOf(eq(transferProofs.status, "pending"), isNull(contacts.archivedAt))),
});

/** It pays nothing until staff have found the money in the bank. */
export const uploadProof = defineOperation({
  needs: "portal",
  input: oneContract.extend({ instalmentId: id, file: optional(upload) }),

  run: (context, { contractId, instalmentId, file }) =>
    changeContract(context, contractId, async (tx, contract) => {
      await findOwedInstalment(tx, contract, instalmentId);
      if (!file) throw invalidField("file", "input.noFile");
      requireScan(file, "file");

      const uploadedAt = context.now();
      const fileId = await keepFile(tx, file, uploadedAt);
      const { id: proofId } = found(
        await tx
          .insert(transferProofs)
          .values({
            contractId,
            instalmentId,
            fileId,
            status: "pending",
            uploadedBy: context.actor.userId,
            uploadedAt,
          })
          .returning(),
      );
      await recordEvent(tx, context, { type: "payment.proofUploaded", ...aboutContract(contract), proofId });
      return { proofId };
    }),
});

/** The same verdict again changes nothing, and the other one is refused. */
async function review(
  context: Context,
  proofId: string,
  verdict: Pick<ProofRow, "status" | "reason">,
  apply: (tx: Transaction, contract: ContractRow, proof: ProofRow) => Promise<unknown>,
): Promise<{ proofId: string }> {
  const isThis = eq(transferProofs.id, proofId);
  const { contractId } = found(await selectProofs(context, isThis)).proof;

  await changeContract(context, contractId, async (tx, contract) => {
    const proof = found(await tx.select().from(transferProofs).where(isThis));
    if (proof.status === verdict.status) return;
    if (proof.status !== "pending") throw conflict("payments.alreadyReviewed");

    await tx
      .update(transferProofs)
      .set({ ...verdict, reviewedBy: context.actor.userId })
      .where(isThis);
    await apply(tx, contract, proof);
  });
  return { proofId };
}

export const confirmProof = defineOperation({
  needs: "payments:record",
  input: oneProof.extend({ ...paymentFields, despiteRepeat }),

  run: (context, { proofId, amount, paidOn, reference, despiteRepeat }) =>
    review(
      context,
      proofId,
      { status: "confirmed", reason: null },
      async (tx, contract, { instalmentId }) => {
        requireStatus(contract, "accepted");
        if (!despiteRepeat) await requireNewReference(tx, contract, reference);
        return credit(tx, context, contract, {
          key: `proof:${proofId}`,
          instalmentId,
          amount: readPositiveAmount("amount", amount, notationOf(context, contract)),
          paidOn: readPaidOn(context, paidOn),
          method: "transfer",
          reference,
        });
      },
    ),
});

export const rejectProof = defineOperation({
  needs: "payments:record",
  input: oneProof.extend({ reason: text(500).describe("The customer reads it") }),

  run: (context, { proofId, reason }) =>
    review(context, proofId, { status: "rejected", reason }, (tx, contract) =>
      recordEvent(
        tx,
        context,
        { type: "payment.proofRejected", ...aboutContract(contract), proofId },
        because(reason),
      ),
    ),
});

export const downloadProof = defineOperation({
  needs: "contracts:list",
  input: oneProof.extend({
    preview: flag.describe("For a photo, an upright copy that any browser draws"),
    ...downloadFields,
  }),

  async run(context, { proofId, preview, ...options }) {
    const { proof, contact } = found(await selectProofs(context, eq(transferProofs.id, proofId)));
    const copy = preview ? await getPreview(context, { fileId: proof.fileId, use: "page" }) : undefined;
    const download = await releaseFile(context, { fileId: proof.fileId, contactId: contact.id }, options);
    return { ...download, file: copy ?? download.file };
  },
});
