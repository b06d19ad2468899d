/** What a draft would say if it were sent now. Its page, its PDF and the sending all start here. */
import type { Transaction } from "~db/client.server";
import { can } from "~/access/actor";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { findVisibleContact, readDetails } from "~/features/contacts/records.server";
import { readOpenings } from "~/features/proceedings/for-contract.server";
import { findPortalAccount } from "~/features/users/portal-accounts.server";
import { translateError, translators } from "~/i18n/translate.server";
import { keepFile } from "~/platform/files/keep.server";
import { receiveUpload } from "~/platform/files/upload.server";
import { sum } from "~/platform/money";
import { conflict, type Reason } from "~/platform/refusal";
import { fillVariables, listVariables } from "~/platform/rich-text/variables.server";
import { describeMismatch } from "../instalments.server";
import { contractFileName, writeContractPdf } from "../papers/contract-pdf.server";
import {
  findVisibleContract,
  oneContract,
  readParts,
  templateIdsOf,
  updateContract,
  type ContractRow,
} from "../records.server";
import { readText } from "../texts/texts.server";
import { readVariables, variableNames } from "../texts/variables.server";
import { replaceInstalments } from "./reprice.server";

export async function composeDraft(context: Context, contract: ContractRow) {
  const { db, actor } = context;
  const [contact, parts, text] = await Promise.all([
    findVisibleContact(db, actor, contract.contactId),
    readParts(db, contract),
    readText(db, contract),
  ]);
  const values = readVariables(context, contract, parts, await readDetails(db, contact));
  const used = listVariables(text ?? "");

  return {
    contract,
    parts,
    values,
    terms: text && fillVariables(text, (name) => values[name as keyof typeof values] ?? "—"),
    blanks: variableNames.filter((name) => used.includes(name) && values[name] === null),
    openings: await readOpenings(db, templateIdsOf(parts.lines)),
  };
}

type Composed = Awaited<ReturnType<typeof composeDraft>>;

function findObstacle(context: Context, { contract, parts, terms, openings }: Composed): Reason | null {
  const planned = sum(parts.instalments.map(({ amount }) => amount));
  const unusable = openings.find(({ isUsable }) => !isUsable);

  if (parts.lines.length === 0) return { code: "contracts.noLines" };
  if (planned !== contract.total) return describeMismatch(context, contract, planned, contract.total);
  if (!terms) return { code: "contracts.noTextInLanguage" };
  return unusable ? { code: "contracts.unusableTemplate", values: { name: unusable.name } } : null;
}

/** Fixes the text and the PDF for good. */
export async function freezeDraft(
  tx: Transaction,
  context: Context,
  draft: ContractRow,
): Promise<ContractRow> {
  const inside = { ...context, db: tx };
  const composed = await composeDraft(inside, draft);
  const obstacle = findObstacle(context, composed);
  if (obstacle) throw conflict(obstacle.code, { values: obstacle.values });

  if (draft.total === 0n) await replaceInstalments(tx, draft.id, []);

  const sentAt = context.now();
  const pdf = await writeContractPdf(inside, composed);
  const pdfId = await keepFile(tx, await receiveUpload(context.files, contractFileName(draft), pdf), sentAt);
  return updateContract(tx, draft.id, { status: "sent", terms: composed.terms, pdfId, sentAt }, sentAt);
}

/** What staff should know before a contract goes out. Null once it has. */
export const previewDraft = defineOperation({
  needs: ["staff", "contracts:list"],
  input: oneContract,

  async run(context, { contractId }) {
    const { db, actor, language } = context;
    const contract = await findVisibleContract(db, actor, contractId);
    if (contract.status !== "draft") return null;

    const composed = await composeDraft(context, contract);
    const obstacle = findObstacle(context, composed);
    return {
      terms: composed.terms,
      obstacle: obstacle && translateError(language, obstacle.code, obstacle.values),
      blanks: composed.blanks.map((name) => translators[language].t(`contracts:variables.${name}`)),
      pastDueOn: composed.parts.instalments.find(({ dueOn }) => dueOn < today(context))?.dueOn ?? null,
      openings: composed.openings.map(({ name }) => name),
    };
  },
});

/** Whether the customer has a portal to read the contract in, and whether this user could open one for them. */
export const getRecipient = defineOperation({
  needs: ["staff", "contracts:list"],
  input: oneContract,

  async run({ db, actor }, { contractId }) {
    const contact = await findVisibleContact(
      db,
      actor,
      (await findVisibleContract(db, actor, contractId)).contactId,
    );
    const canInvite = can(actor, ["customers:invite", "customers:list"]);
    return {
      hasPortal: (await findPortalAccount(db, contact.id)) !== null,
      isArchived: contact.archivedAt !== null,
      invitation: canInvite ? { email: (await readDetails(db, contact)).emails[0] ?? null } : null,
    };
  },
});
