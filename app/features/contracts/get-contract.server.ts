import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contracts } from "~db/schema/contracts";
import { files } from "~db/schema/files";
import { proceedings } from "~db/schema/proceedings";
import { acceptanceWays, languages } from "~db/vocabulary";
import { can, isStaff } from "~/access/actor";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { namedView } from "~/features/users/views.server";
import { toDecimal, toPercent } from "~/platform/money";
import { found } from "~/platform/refusal";
import { findVisibleContract, oneContract, readParts, type ContractRow } from "./records.server";
import { amountOf } from "./totals";
import {
  amountView,
  contractSummary,
  instalmentView,
  selectContracts,
  toContractSummary,
  toInstalmentView,
} from "./views.server";

export const contractView = contractSummary.extend({
  language: z.enum(languages),
  contractTemplateId: z.string().nullable().describe("Null for the standard text"),
  lines: z.array(
    namedView.extend({ quantity: z.int(), unitPrice: amountView, taxRate: z.string(), amount: amountView }),
  ),
  subtotal: amountView,
  discount: amountView,
  tax: amountView,
  fees: z
    .array(namedView.extend({ amount: amountView, currency: z.string() }))
    .describe("No part of the total"),
  instalments: z.array(instalmentView),
  terms: z.string().nullable().describe("Sanitised HTML. Null for a draft, and after erasure"),
  sha256: z.string().nullable().describe("Of the PDF as it was sent"),
  sentAt: z.iso.datetime().nullable(),
  acceptance: z
    .object({
      at: z.iso.datetime(),
      way: z.enum(acceptanceWays),
      signerName: z.string().nullable(),
      signedOn: z.iso.date().nullable(),
      hasSignedCopy: z.boolean(),
    })
    .nullable(),
  closedAt: z.iso.datetime().nullable(),
  cancelReason: z.string().nullable(),
  proceedings: z.array(namedView.extend({ number: z.int() })),
});
export type ContractView = z.infer<typeof contractView>;

export async function findHash(db: Database, fileId: string | null): Promise<string | null> {
  const [file] = fileId ? await db.select().from(files).where(eq(files.id, fileId)) : [];
  return file?.sha256 ?? null;
}

function describeAcceptance({ acceptedAt, acceptedWay, signerName, signedOn, signedCopyId }: ContractRow) {
  if (!acceptedAt || !acceptedWay) return null;
  return {
    at: acceptedAt.toISOString(),
    way: acceptedWay,
    signerName,
    signedOn,
    hasSignedCopy: signedCopyId !== null,
  };
}

async function listOpened({ db, actor }: Context, contractId: string) {
  if (isStaff(actor) && !can(actor, "proceedings:list")) return [];
  const { id, name, number } = proceedings;
  return db
    .select({ id, name, number })
    .from(proceedings)
    .where(eq(proceedings.contractId, contractId))
    .orderBy(number);
}

async function readContract(context: Context, contractId: string): Promise<ContractView> {
  const { db, actor } = context;
  const contract = await findVisibleContract(db, actor, contractId);
  const [selected, { lines, fees, instalments }, sha256, opened] = await Promise.all([
    selectContracts(db, actor, eq(contracts.id, contractId)),
    readParts(db, contract),
    findHash(db, contract.pdfId),
    listOpened(context, contractId),
  ]);
  const decimal = (amount: bigint): string => toDecimal(amount, contract.currency);

  return {
    ...toContractSummary(found(selected), today(context)),
    language: contract.language,
    contractTemplateId: contract.contractTemplateId,
    lines: lines.map((line) => ({
      id: line.id,
      name: line.name,
      quantity: line.quantity,
      unitPrice: decimal(line.unitPrice),
      taxRate: toPercent(line.taxRate),
      amount: decimal(amountOf(line)),
    })),
    subtotal: decimal(contract.subtotal),
    discount: decimal(contract.discount),
    tax: decimal(contract.tax),
    fees: fees.map(({ id, name, amount, currency }) => ({
      id,
      name,
      amount: toDecimal(amount, currency),
      currency,
    })),
    instalments: instalments.map((instalment) => toInstalmentView(instalment, contract, today(context))),
    terms: contract.terms,
    sha256,
    sentAt: contract.sentAt?.toISOString() ?? null,
    acceptance: describeAcceptance(contract),
    closedAt: contract.closedAt?.toISOString() ?? null,
    cancelReason: contract.cancelReason,
    proceedings: opened,
  };
}

export const getContract = defineOperation({
  needs: "contracts:list",
  input: oneContract,
  run: (context, { contractId }) => readContract(context, contractId),
});
