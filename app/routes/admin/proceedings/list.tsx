import { useSearchParams } from "@remix-run/react";
import { FolderKanban } from "lucide-react";
import { useTranslation } from "react-i18next";
import { proceedingStatuses } from "~db/vocabulary";
import { EmptyState } from "~/components/empty-state";
import { AssigneeFilter } from "~/components/list/assignee-filter";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { pickContacts } from "~/features/contacts/list-contacts.server";
import { ProceedingTable } from "~/features/proceedings/components/proceeding-table";
import { DueFilter, ProceedingsHeader } from "~/features/proceedings/components/proceedings-header";
import { listProceedings } from "~/features/proceedings/list-proceedings.server";
import { listTemplates } from "~/features/templates/get-templates.server";
import { listStaff } from "~/features/users/staff.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "proceedings", i18n: ["proceedings", "contacts", "exports"] };

export const loader = loadPage("staff", {
  proceedings: listProceedings,
  templates: listTemplates,
  staff: listStaff,
  candidates: whenShown("dialog", "new", pickContacts),
});

export default function Proceedings() {
  const { t } = useTranslation("proceedings");
  const page = useLiveData<typeof loader>();
  const { proceedings, templates, staff, candidates } = page.data;
  // Only the board's links filter by step. The choice is shown so that it can be taken off.
  const step = useSearchParams()[0].get("step");
  useLiveFiles(page, { proceedings: ["proceedings"] });

  return (
    <>
      <ProceedingsHeader candidates={candidates} />
      <Filters>
        <SearchFilter label={t("list.search")} />
        <SelectFilter
          name="status"
          label={t("list.status")}
          options={optionsOf(proceedingStatuses, (status) => t(`list.statuses.${status}`))}
        />
        <SelectFilter name="templateId" label={t("list.template")} options={templates} />
        {step && (
          <SelectFilter name="step" label={t("list.currentStep")} options={optionsOf([step], String)} />
        )}
        <AssigneeFilter staff={staff} />
        <DueFilter />
      </Filters>
      <Card>
        <Results
          page={proceedings}
          empty={<EmptyState icon={FolderKanban} title={t("list.empty")} help={t("list.emptyHelp")} />}
        >
          <ProceedingTable proceedings={proceedings.content} />
        </Results>
      </Card>
    </>
  );
}
