import { CircleCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { AssigneeFilter } from "~/components/list/assignee-filter";
import { ExportMenu } from "~/components/list/export-menu";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { ContractsHeader } from "~/features/contracts/components/contracts-header";
import { InstalmentTable, ListTotals } from "~/features/payments/components/money-tables";
import { listInstalments, sumInstalments } from "~/features/payments/list-instalments.server";
import { listStaff } from "~/features/users/staff.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "instalments", i18n: ["contracts", "payments", "exports"] };

export const loader = loadPage("staff", {
  instalments: listInstalments,
  totals: sumInstalments,
  staff: listStaff,
});

export default function Instalments() {
  const { t } = useTranslation(["payments", "contracts"]);
  const page = useLiveData<typeof loader>();
  const { instalments, totals, staff } = page.data;
  useLiveFiles(page, { instalments: ["contracts"], totals: ["contracts"] });

  return (
    <>
      <ContractsHeader>
        <ExportMenu list="instalments" />
      </ContractsHeader>
      <Filters>
        <SearchFilter label={t("contracts:search")} />
        <SelectFilter
          name="due"
          label={t("contracts:instalments.dueOn")}
          options={optionsOf(["overdue", "week", "month"], (due) => t(`due.${due}`))}
        />
        <AssigneeFilter staff={staff} />
      </Filters>
      <Card>
        <Results
          page={instalments}
          empty={<EmptyState icon={CircleCheck} title={t("nothingOwed")} help={t("nothingOwedHelp")} />}
        >
          <ListTotals label={t("totalOwed")} totals={totals} />
          <InstalmentTable instalments={instalments.content} />
        </Results>
      </Card>
    </>
  );
}
