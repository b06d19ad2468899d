import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { SourceSettings } from "~/features/leads/components/source-settings";
import { StageSettings } from "~/features/leads/components/stage-settings";
import { listStages } from "~/features/leads/list-leads.server";
import { listRoutes, retireSource, saveSource } from "~/features/leads/sources.server";
import { addStage, deleteStage, moveStage, renameStage } from "~/features/leads/stages.server";
import { listGroups } from "~/features/users/staff.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "leads", i18n: ["leads"] };

export const loader = loadPage("leads:manage", {
  stages: listStages,
  sources: listRoutes,
  groups: listGroups,
});

export const action = submitForm("staff", {
  addStage: intent(addStage, { notice: "common.saved" }),
  renameStage: intent(renameStage, { notice: "common.saved" }),
  moveStage: intent(moveStage),
  deleteStage: intent(deleteStage, { notice: "common.saved" }),
  saveSource: intent(saveSource, { notice: "common.saved" }),
  retireSource: intent(retireSource),
});

export default function LeadSettings() {
  const { t } = useTranslation(["leads", "common"]);
  const { stages, sources, groups } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={t("settings.title")}
        back={{ to: "/admin/leads", label: t("common:titles.leads") }}
      />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <StageSettings stages={stages} />
        <SourceSettings sources={sources} groups={groups} />
      </div>
    </>
  );
}
