import { Banknote, CalendarClock } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { ArchivedAlert } from "~/features/contacts/components/archived-alert";
import { recordPaperSignature } from "~/features/contracts/accept-contract.server";
import { cancelContract, completeContract } from "~/features/contracts/close-contract.server";
import { CancelledAlert, DraftAlerts, NoPortalAlert } from "~/features/contracts/components/contract-alerts";
import { ContractDialogs } from "~/features/contracts/components/contract-dialogs";
import { ContractHeader } from "~/features/contracts/components/contract-header";
import {
  DraftFees,
  DraftPrice,
  DraftSchedule,
  DraftTerms,
} from "~/features/contracts/components/draft-cards";
import { FeesCard, PriceCard } from "~/features/contracts/components/price-card";
import { RecordCard } from "~/features/contracts/components/record-card";
import { ScheduleCard } from "~/features/contracts/components/schedule-card";
import { TermsCard } from "~/features/contracts/components/terms-card";
import { getRecipient, previewDraft } from "~/features/contracts/drafts/compose.server";
import { discardDraft, updateDraft } from "~/features/contracts/drafts/drafts.server";
import { addFee, addLine, removeFee, removeLine, updateLine } from "~/features/contracts/drafts/lines.server";
import { getContract } from "~/features/contracts/get-contract.server";
import { rescheduleInstalments, setInstalments, splitTotal } from "~/features/contracts/instalments.server";
import { listTexts } from "~/features/contracts/texts/texts.server";
import { PaymentDialogs } from "~/features/payments/components/payment-dialogs";
import { PaymentsCard } from "~/features/payments/components/payments-card";
import { ProofsCard, UnmatchedAlerts } from "~/features/payments/components/proofs-card";
import { confirmProof, rejectProof } from "~/features/payments/proofs.server";
import { recordPayment, refundPayment } from "~/features/payments/record-payment.server";
import { getStatement } from "~/features/payments/statement.server";
import { inviteAndSend } from "~/features/portal/invite-and-send.server";
import { listCurrencies, listProducts } from "~/features/products/products.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contract", i18n: ["contracts", "payments"] };

export const loader = loadPage("staff", {
  contract: getContract,
  preview: previewDraft,
  recipient: getRecipient,
  statement: getStatement,
  products: whenShown("dialog", "addLine", listProducts),
  currencies: whenShown("dialog", "addFee", listCurrencies),
  texts: whenShown("dialog", "text", listTexts),
});

export const action = submitForm("staff", {
  addLine: intent(addLine),
  updateLine: intent(updateLine),
  removeLine: intent(removeLine),
  addFee: intent(addFee),
  removeFee: intent(removeFee),
  updateDraft: intent(updateDraft),
  splitTotal: intent(splitTotal),
  setInstalments: intent(setInstalments),
  discard: intent(discardDraft, { notice: "contracts.discarded", goTo: () => "/admin/contracts" }),
  send: intent(inviteAndSend, { notice: "contracts.sent" }),
  recordPaperSignature: intent(recordPaperSignature, { notice: "contracts.signed" }),
  reschedule: intent(rescheduleInstalments, { notice: "common.saved" }),
  complete: intent(completeContract, { notice: "common.saved" }),
  cancel: intent(cancelContract, { notice: "common.saved" }),
  recordPayment: intent(recordPayment, { notice: "payments.recorded" }),
  refundPayment: intent(refundPayment, { notice: "payments.refunded" }),
  confirmProof: intent(confirmProof, { notice: "payments.recorded" }),
  rejectProof: intent(rejectProof, { notice: "common.saved" }),
});

export default function Contract() {
  const { t } = useTranslation(["contracts", "payments"]);
  const page = useLiveData<typeof loader>();
  const { contract, preview, recipient, statement, products, currencies, texts } = page.data;
  const can = useCan();
  useLiveFiles(
    page,
    {
      contract: ["contracts", "proceedings"],
      preview: ["contracts", "proceedings"],
      recipient: ["contracts"],
      statement: ["contracts"],
    },
    contract.contact.id,
  );

  const isOpen = !recipient.isArchived;
  const canChange = isOpen && can("contracts:update");
  const canRecord = isOpen && can("payments:record");
  const shown = { ...contract, terms: preview?.terms ?? contract.terms };
  const nextOwed = contract.instalments.find(({ owed }) => owed !== "0");

  const rescheduleButton = canChange && !preview && nextOwed && (
    <DialogButton dialog="reschedule" variant="ghost" size="sm">
      <CalendarClock />
      {t("reschedule.title")}
    </DialogButton>
  );

  return (
    <>
      <ContractHeader contract={contract} canChange={canChange} isUnready={Boolean(preview?.obstacle)}>
        {canRecord && contract.status === "accepted" && nextOwed && (
          <DialogButton dialog="record" variant="default">
            <Banknote />
            {t("payments:record.title")}
          </DialogButton>
        )}
      </ContractHeader>
      {!isOpen && <ArchivedAlert contactId={contract.contact.id} />}
      {preview && <DraftAlerts {...preview} />}
      <NoPortalAlert contract={contract} recipient={recipient} />
      <CancelledAlert contract={contract} />
      <UnmatchedAlerts unmatched={statement.unmatched} />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
        {preview && canChange ? (
          <div className="grid grid-cols-1 gap-4">
            <DraftPrice contract={contract} products={products ?? []} />
            <DraftSchedule contract={contract} />
            <DraftFees contract={contract} currencies={currencies ?? []} />
            <DraftTerms contract={shown} texts={texts ?? []} />
          </div>
        ) : (
          <div className="grid grid-cols-1 gap-4">
            <ProofsCard proofs={statement.proofs} canReview={canRecord} />
            <ScheduleCard contract={contract} tools={rescheduleButton} />
            <PaymentsCard payments={statement.payments} canRefund={isOpen && can("payments:refund")} />
            <PriceCard contract={contract} />
            <FeesCard contract={contract} />
            <TermsCard contract={shown} />
          </div>
        )}
        <RecordCard contract={contract} />
      </div>
      <ContractDialogs contract={contract} recipient={recipient} today={statement.today} />
      <PaymentDialogs contract={contract} statement={statement} />
    </>
  );
}
