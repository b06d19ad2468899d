import { useLoaderData } from "@remix-run/react";
import { History } from "lucide-react";
import { useTranslation } from "react-i18next";
import { runStatuses } from "~db/vocabulary";
import { EmptyState } from "~/components/empty-state";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { usePolling } from "~/components/use-polling";
import { Run } from "~/features/workflows/components/run";
import { WorkflowHeader } from "~/features/workflows/components/workflow-header";
import { getWorkflow } from "~/features/workflows/get-workflows.server";
import { headerIntents } from "~/features/workflows/intents.server";
import { retryRun, stopRun } from "~/features/workflows/runs/by-hand.server";
import { listRuns } from "~/features/workflows/runs/history.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "workflows", i18n: ["workflows"] };

export const loader = loadPage("staff", { workflow: getWorkflow, runs: listRuns });

export const action = submitForm("staff", {
  ...headerIntents,
  retryRun: intent(retryRun, { notice: "workflows.retried" }),
  stopRun: intent(stopRun),
});

export default function Runs() {
  const { t } = useTranslation("workflows");
  const { workflow, runs } = useLoaderData<typeof loader>();
  usePolling(workflow.isOn && runs.content.some(({ isMoving }) => isMoving));
  return (
    <>
      <WorkflowHeader workflow={workflow} tab="runs" />
      <Filters>
        <SearchFilter label={t("runs.search")} />
        <SelectFilter
          name="status"
          label={t("runs.status")}
          options={optionsOf(runStatuses, (status) => t(`statuses.${status}`))}
        />
      </Filters>
      <Card className="overflow-hidden">
        <Results
          page={runs}
          empty={<EmptyState icon={History} title={t("runs.empty")} help={t("runs.emptyHelp")} />}
        >
          <ul aria-label={t("tabs.runs")} className="divide-y">
            {runs.content.map((run) => (
              <Run key={run.id} run={run} isHeld={!workflow.isOn} />
            ))}
          </ul>
        </Results>
      </Card>
    </>
  );
}
