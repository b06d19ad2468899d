import type { Transaction } from "~db/client.server";
import { defineOperation, today, type Context } from "~/access/operation.server";
import type { ContactRow } from "~/features/contacts/records.server";
import { applyEdit } from "~/features/contacts/update-contact.server";
import { openForContract } from "~/features/proceedings/for-contract.server";
import { findPortalAccount } from "~/features/users/portal-accounts.server";
import { recordEvent } from "~/platform/events/record.server";
import { keepFile } from "~/platform/files/keep.server";
import { requireScan, upload } from "~/platform/files/upload.server";
import { day, failWith, flag, optional, text } from "~/platform/input/fields.server";
import { conflict, invalidField } from "~/platform/refusal";
import { freezeDraft } from "./drafts/compose.server";
import { mailCustomer } from "./mail-customer.server";
import {
  aboutContract,
  changeContract,
  oneContract,
  readLines,
  requireStatus,
  templateIdsOf,
  updateContract,
  type ContractRow,
} from "./records.server";

const signerName = text(200).refine((name) => !name || /\p{L}/u.test(name), failWith("contracts.notAName"));

const countWords = (name: string): number => name.match(/\p{L}[\p{L}\p{M}]*/gu)?.length ?? 0;

/** It is not compared with the name on file, which may be a nickname. One word does for someone on file with one. */
const isFullName = (typed: string, contact: ContactRow): boolean =>
  /\p{L}{2}/u.test(typed) && countWords(typed) >= Math.min(2, countWords(contact.name));

/** A second tap waits for the first, finds the contract accepted, and changes nothing. */
export const acceptContract = defineOperation({
  needs: "portal",
  input: oneContract.extend({ signerName, agrees: flag.refine(Boolean, failWith("contracts.mustAgree")) }),

  run: (context, { contractId, signerName }) =>
    changeContract(
      context,
      contractId,
      async (tx, contract, contact) => {
        if (contract.acceptedAt && contract.status !== "cancelled") return;
        requireStatus(contract, "sent");
        if (!isFullName(signerName, contact)) throw invalidField("signerName", "contracts.notFullName");

        await takeEffect(tx, context, contract, contact, {
          acceptedWay: "portal",
          signerName,
          signerEmail: (await findPortalAccount(tx, contact.id))?.email,
          signerAddress: context.clientAddress,
          signerAgent: context.userAgent?.slice(0, 300),
        });
      },
      "update",
    ),
});

/** A draft that was printed and signed at the desk need not be sent first. */
export const recordPaperSignature = defineOperation({
  needs: "contracts:update",
  input: oneContract.extend({
    signerName,
    signedOn: day,
    file: optional(upload).describe("The signed copy"),
  }),

  run: (context, { contractId, signerName, signedOn, file }) =>
    changeContract(
      context,
      contractId,
      async (tx, contract, contact) => {
        requireStatus(contract, "draft", "sent");
        if (signedOn > today(context)) throw invalidField("signedOn", "contracts.inTheFuture");
        if (file) requireScan(file, "file");

        const frozen = contract.status === "draft" ? await freezeDraft(tx, context, contract) : contract;
        const signedCopyId = file && (await keepFile(tx, file, context.now()));
        await takeEffect(tx, context, frozen, contact, {
          acceptedWay: "paper",
          signerName,
          signedOn,
          signedCopyId,
        });
      },
      "update",
    ),
});

/** The caller holds the contact's lock alone. */
async function takeEffect(
  tx: Transaction,
  context: Context,
  contract: ContractRow,
  contact: ContactRow,
  evidence: Partial<ContractRow>,
): Promise<void> {
  if (!contract.pdfId) throw conflict("contracts.erased");
  const acceptedAt = context.now();
  const about = aboutContract(contract);
  const acceptance = {
    ...evidence,
    status: "accepted",
    acceptedAt,
    acceptedBy: context.actor.userId,
  } as const;

  await updateContract(tx, contract.id, acceptance, acceptedAt);
  await recordEvent(tx, context, {
    type: evidence.acceptedWay === "paper" ? "contract.signedOnPaper" : "contract.accepted",
    ...about,
  });
  if (contact.type === "lead") await applyEdit(tx, context, contact, { type: "customer" });
  await openForContract(tx, context, about, templateIdsOf(await readLines(tx, contract.id)));
  await mailCustomer(tx, context, contract, "accepted", contract.total);
}
