import { useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Alert } from "~/components/ui/alert";
import { acceptContract } from "~/features/contracts/accept-contract.server";
import { AcceptCard } from "~/features/contracts/components/accept-card";
import { CancelledAlert } from "~/features/contracts/components/contract-alerts";
import { ContractStatus } from "~/features/contracts/components/marks";
import { FeesCard, PriceCard } from "~/features/contracts/components/price-card";
import { RecordCard } from "~/features/contracts/components/record-card";
import { ScheduleCard } from "~/features/contracts/components/schedule-card";
import { TermsCard } from "~/features/contracts/components/terms-card";
import { getContract } from "~/features/contracts/get-contract.server";
import { PayDialog } from "~/features/payments/components/pay-dialog";
import { PaymentsCard } from "~/features/payments/components/payments-card";
import { ProofsCard } from "~/features/payments/components/proofs-card";
import { startCheckout } from "~/features/payments/online/checkout.server";
import { uploadProof } from "~/features/payments/proofs.server";
import { getStatement } from "~/features/payments/statement.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contract", i18n: ["contracts", "payments"] };

export const loader = loadPage("portal", { contract: getContract, statement: getStatement });

export const action = submitForm("portal", {
  accept: intent(acceptContract, { notice: "contracts.accepted" }),
  uploadProof: intent(uploadProof, { notice: "payments.proofSent" }),
  checkout: intent(startCheckout, { goTo: ({ url }) => url }),
});

export default function OwnContract() {
  const { t } = useTranslation(["contracts", "payments", "common"]);
  const page = useLiveData<typeof loader>();
  const { contract, statement } = page.data;
  const { number, status, currency } = contract;
  useLiveFiles(page, { contract: ["contracts", "proceedings"], statement: ["contracts"] });

  // Wompi sends the customer back with the id of their transaction.
  const transactionId = useSearchParams()[0].get("id");
  const isConfirmed = statement.payments.some(({ reference }) => reference === transactionId);

  return (
    <>
      <PageHeader
        title={t("numbered", { number })}
        lead={<ContractStatus {...contract} />}
        back={{ to: "/app/contracts", label: t("common:titles.contracts") }}
      />
      <CancelledAlert contract={contract} />
      {transactionId && (
        <Alert tone={isConfirmed ? "success" : "info"}>
          {t(isConfirmed ? "payments:pay.confirmed" : "payments:pay.awaiting")}
        </Alert>
      )}
      {status === "sent" ? (
        <>
          <Alert tone="info">{t("accept.readFirst")}</Alert>
          <PriceCard contract={contract} />
          <FeesCard contract={contract} />
          <ScheduleCard contract={contract} />
          <TermsCard contract={contract} />
          <AcceptCard contract={contract} />
          <RecordCard contract={contract} />
        </>
      ) : (
        <>
          <ScheduleCard
            contract={contract}
            idsInReview={statement.proofs
              .filter((proof) => proof.status === "pending")
              .map((proof) => proof.instalmentId)}
            toolsFor={(instalment) =>
              instalment.owed !== "0" && (
                <PayDialog instalment={instalment} currency={currency} statement={statement} />
              )
            }
          />
          <ProofsCard proofs={statement.proofs} />
          <PaymentsCard payments={statement.payments} />
          <RecordCard contract={contract} />
          <PriceCard contract={contract} />
          <FeesCard contract={contract} />
          <TermsCard contract={contract} />
        </>
      )}
    </>
  );
}
