import { FileSignature, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { contractStatuses } from "~db/vocabulary";
import { EmptyState } from "~/components/empty-state";
import { DialogButton } from "~/components/form/dialog";
import { AssigneeFilter } from "~/components/list/assignee-filter";
import { ExportMenu } from "~/components/list/export-menu";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { ContractTable } from "~/features/contracts/components/contract-table";
import { ContractsHeader } from "~/features/contracts/components/contracts-header";
import { NewContractDialog } from "~/features/contracts/components/new-contract-dialog";
import { getDraftChoices } from "~/features/contracts/drafts/choices.server";
import { draftContract } from "~/features/contracts/drafts/drafts.server";
import { listContracts } from "~/features/contracts/list-contracts.server";
import { listStaff } from "~/features/users/staff.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contracts", i18n: ["contracts", "contacts", "exports"] };

export const loader = loadPage("staff", {
  contracts: listContracts,
  staff: listStaff,
  choices: whenShown("dialog", "new", getDraftChoices),
});

export const action = submitForm("staff", {
  draft: intent(draftContract, { goTo: ({ contractId }) => `/admin/contracts/${contractId}` }),
});

export default function Contracts() {
  const { t } = useTranslation("contracts");
  const page = useLiveData<typeof loader>();
  const { contracts, staff, choices } = page.data;
  useLiveFiles(page, { contracts: ["contracts"] });

  return (
    <>
      <ContractsHeader>
        <ExportMenu list="contracts" />
        {useCan()(["contracts:update", "customers:list"]) && (
          <DialogButton dialog="new" variant="default">
            <Plus />
            {t("new")}
          </DialogButton>
        )}
      </ContractsHeader>
      <Filters>
        <SearchFilter label={t("search")} />
        <SelectFilter
          name="status"
          label={t("status")}
          options={optionsOf([...contractStatuses, "overdue"], (status) => t(`statuses.${status}`))}
        />
        <AssigneeFilter staff={staff} />
      </Filters>
      <Card>
        <Results
          page={contracts}
          empty={<EmptyState icon={FileSignature} title={t("empty")} help={t("emptyHelp")} />}
        >
          <ContractTable contracts={contracts.content} />
        </Results>
      </Card>
      {choices && <NewContractDialog {...choices} />}
    </>
  );
}
