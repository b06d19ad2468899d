import { Banknote } from "lucide-react";
import { useTranslation } from "react-i18next";
import { paymentMethods } from "~db/vocabulary";
import { EmptyState } from "~/components/empty-state";
import { ExportMenu } from "~/components/list/export-menu";
import { DayFilter, Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { ContractsHeader } from "~/features/contracts/components/contracts-header";
import { ListTotals, PaymentTable } from "~/features/payments/components/money-tables";
import { PendingProofs } from "~/features/payments/components/proofs-card";
import { listPayments, sumPayments } from "~/features/payments/list-payments.server";
import { listPendingProofs } from "~/features/payments/proofs.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "payments", i18n: ["contracts", "payments", "input", "exports"] };

export const loader = loadPage("staff", {
  payments: listPayments,
  totals: sumPayments,
  proofs: listPendingProofs,
});

export default function Payments() {
  const { t } = useTranslation(["payments", "contracts"]);
  const page = useLiveData<typeof loader>();
  const { payments, totals, proofs } = page.data;
  useLiveFiles(page, { payments: ["contracts"], totals: ["contracts"], proofs: ["contracts"] });

  return (
    <>
      <ContractsHeader>
        <ExportMenu list="payments" />
      </ContractsHeader>
      <PendingProofs proofs={proofs} />
      <Filters>
        <SearchFilter label={t("contracts:search")} />
        <SelectFilter
          name="method"
          label={t("method")}
          options={optionsOf(paymentMethods, (method) => t(`methods.${method}`))}
        />
        <DayFilter name="from" label={t("from")} />
        <DayFilter name="until" label={t("until")} />
      </Filters>
      <Card>
        <Results
          page={payments}
          empty={<EmptyState icon={Banknote} title={t("empty")} help={t("emptyHelp")} />}
        >
          <ListTotals label={t("totalReceived")} totals={totals} />
          <PaymentTable payments={payments.content} />
        </Results>
      </Card>
    </>
  );
}
