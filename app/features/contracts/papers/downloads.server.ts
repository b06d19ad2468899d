import { defineOperation } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { downloadFields, releaseFile, type Download, type MadeDownload } from "~/platform/files/views.server";
import { notFound } from "~/platform/refusal";
import { composeDraft } from "../drafts/compose.server";
import { findVisibleContract, oneContract } from "../records.server";
import { writeContractPdf } from "./contract-pdf.server";
import { writeEvidencePdf } from "./evidence-pdf.server";

export const asPdf = (name: string, content: Uint8Array): MadeDownload => ({
  name: `${name}.pdf`,
  contentType: "application/pdf",
  content,
});

/** The very bytes that were sent. A draft's are made afresh. */
export const downloadContract = defineOperation({
  needs: "contracts:list",
  input: oneContract.extend(downloadFields),

  async run(context, { contractId, ...options }): Promise<Download> {
    const contract = await findVisibleContract(context.db, context.actor, contractId);
    const { status, pdfId, contactId, language, number } = contract;
    if (pdfId) return releaseFile(context, { fileId: pdfId, contactId }, options);
    if (status !== "draft") throw notFound();

    const content = await writeContractPdf(context, await composeDraft(context, contract));
    return asPdf(translators[language].t("contracts:pdf.draftFileName", { number }), content);
  },
});

export const downloadEvidence = defineOperation({
  needs: "contracts:list",
  input: oneContract,

  async run(context, { contractId }) {
    const contract = await findVisibleContract(context.db, context.actor, contractId);
    const { acceptedAt, pdfId, contactId, language, number } = contract;
    if (!acceptedAt || !pdfId) throw notFound();

    const { file } = await releaseFile(context, { fileId: pdfId, contactId }, { download: true });
    return asPdf(
      translators[language].t("contracts:evidence.fileName", { number }),
      await writeEvidencePdf(context, contract, file),
    );
  },
});

export const downloadSignedCopy = defineOperation({
  needs: "contracts:list",
  input: oneContract.extend(downloadFields),

  async run(context, { contractId, ...options }) {
    const { signedCopyId, contactId } = await findVisibleContract(context.db, context.actor, contractId);
    if (!signedCopyId) throw notFound();
    return releaseFile(context, { fileId: signedCopyId, contactId }, options);
  },
});
