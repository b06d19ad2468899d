import { useLoaderData, useNavigation } from "@remix-run/react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { changePlan, discardImport, startImport, undoImport } from "~/features/imports/commands.server";
import { ImportActions } from "~/features/imports/components/import-actions";
import { ImportProgress } from "~/features/imports/components/import-progress";
import { ImportStatus } from "~/features/imports/components/import-status";
import { ImportSummary } from "~/features/imports/components/import-summary";
import { PlanCard } from "~/features/imports/components/plan-card";
import { RowsCard } from "~/features/imports/components/rows-card";
import { isWorking } from "~/features/imports/plan";
import { getImportInFull, listImportRows } from "~/features/imports/queries.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "imports", i18n: ["imports", "contacts", "exports"] };

export const loader = loadPage("staff", { job: getImportInFull, rows: listImportRows });

const fromTheTop = {
  goTo: (_result: unknown, { importId }: Record<string, unknown>) =>
    `/admin/customers/imports/${String(importId)}`,
};

export const action = submitForm("staff", {
  changePlan: intent(changePlan, fromTheTop),
  start: intent(startImport, fromTheTop),
  undo: intent(undoImport, fromTheTop),
  discard: intent(discardImport, { goTo: () => "/admin/customers/imports" }),
});

export default function Import() {
  const { t } = useTranslation();
  const { job, rows } = useLoaderData<typeof loader>();
  // Importing now would leave out a change to the columns that has not been previewed.
  const [isEdited, setIsEdited] = useState(false);
  const isReplanning = useNavigation().formData?.get("intent") === "changePlan";
  if (isReplanning && isEdited) setIsEdited(false);

  return (
    <>
      <PageHeader
        title={job.fileName}
        back={{ to: "/admin/customers/imports", label: t("titles.imports") }}
        lead={
          <>
            <ImportStatus status={job.status} />
            <Instant at={job.createdAt} />
          </>
        }
      >
        <ImportActions job={job} isStale={isEdited || isReplanning} />
      </PageHeader>
      {isWorking(job) ? (
        <ImportProgress job={job} />
      ) : (
        <>
          <ImportSummary job={job} />
          <div className="grid grid-cols-1 items-start gap-4 xl:auto-cols-[26rem] xl:grid-flow-col">
            {job.hasRows && <RowsCard job={job} rows={rows} />}
            {job.status === "ready" && <PlanCard plan={job.plan} onEdit={() => setIsEdited(true)} />}
          </div>
        </>
      )}
    </>
  );
}
