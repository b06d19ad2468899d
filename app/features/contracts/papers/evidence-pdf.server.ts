import { buffer } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import type { files } from "~db/schema/files";
import { users } from "~db/schema/users";
import type { Context } from "~/access/operation.server";
import { bold, facts, heading, paragraph, smallPrint, type Span } from "~/platform/pdf/blocks";
import { writePdf } from "~/platform/pdf/write-pdf.server";
import { findHash } from "../get-contract.server";
import type { ContractRow } from "../records.server";
import { wordingOf } from "./wording.server";

type FileRow = typeof files.$inferSelect;

const asHash = (text: string | null): Span | null => (text ? { text, family: "monospace", size: 8.5 } : null);

/** Adding a page changes a file's hash, so the very bytes that were accepted are attached as well. */
export async function writeEvidencePdf(
  context: Context,
  contract: ContractRow,
  original: FileRow,
): Promise<Uint8Array> {
  const { PDFDocument } = await import("pdf-lib");
  const bytes = await buffer(await context.files.read(original.storageKey));
  const whole = await PDFDocument.load(bytes, { updateMetadata: false });
  const evidence = await PDFDocument.load(await writeEvidencePage(context, contract, original));

  for (const page of await whole.copyPages(evidence, evidence.getPageIndices())) whole.addPage(page);
  await whole.attach(bytes, original.name, {
    mimeType: original.sniffedType,
    creationDate: original.createdAt,
  });
  return whole.save();
}

async function writeEvidencePage(
  context: Context,
  contract: ContractRow,
  original: FileRow,
): Promise<Buffer> {
  const { db, firm } = context;
  const { t, longDay, moment } = wordingOf(firm, contract);
  const { number, language, sentAt, acceptedAt, acceptedBy, signerName, signedOn } = contract;
  const isOnPaper = contract.acceptedWay === "paper";
  const [recorder] =
    isOnPaper && acceptedBy ? await db.select().from(users).where(eq(users.id, acceptedBy)) : [];
  const title = t("contracts:evidence.title", { number });

  const blocks = [
    heading(title, 1),
    paragraph(t(isOnPaper ? "contracts:evidence.onPaper" : "contracts:evidence.inPortal")),
    facts([
      [t("contracts:evidence.file"), original.name],
      [t("contracts:evidence.hash"), asHash(original.sha256)],
      [t("contracts:evidence.issuedBy"), firm.companyName],
      [t("contracts:evidence.issuedAt"), sentAt && moment(sentAt)],
      [
        t(isOnPaper ? "contracts:evidence.signer" : "contracts:evidence.typedName"),
        signerName && bold(signerName),
      ],
      [t("contracts:evidence.signedOn"), signedOn && longDay(signedOn)],
      [
        t(isOnPaper ? "contracts:evidence.recordedAt" : "contracts:evidence.acceptedAt"),
        acceptedAt && moment(acceptedAt),
      ],
      [t("contracts:evidence.recordedBy"), recorder?.name],
      [t("contracts:evidence.copyHash"), asHash(await findHash(db, contract.signedCopyId))],
      [t("contracts:evidence.account"), contract.signerEmail],
      [t("contracts:evidence.address"), contract.signerAddress === "unknown" ? null : contract.signerAddress],
      [t("contracts:evidence.browser"), contract.signerAgent],
      [
        t("contracts:evidence.cancelledAt"),
        contract.status === "cancelled" && contract.closedAt ? moment(contract.closedAt) : null,
      ],
    ]),
    smallPrint(t("contracts:evidence.howToCheck")),
  ];
  return writePdf(context, { title, language, blocks });
}
