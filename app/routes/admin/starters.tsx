import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { GridSection } from "~/features/starters/components/grid-section";
import { TemplatesSection } from "~/features/starters/components/templates-section";
import { getStarterGrid, loadStarterGrid } from "~/features/starters/load-grid.server";
import { listStarterTemplates, loadStarterTemplates } from "~/features/starters/load-templates.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "starters", i18n: ["starters"] };

export const loader = loadPage("staff", { cases: listStarterTemplates, grid: getStarterGrid });

export const action = submitForm("staff", {
  loadTemplates: intent(loadStarterTemplates, { notice: "starters.templatesLoaded" }),
  loadGrid: intent(loadStarterGrid, { notice: "starters.gridLoaded" }),
});

export default function Starters() {
  const { t } = useTranslation(["starters", "common"]);
  const { cases, grid } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader
        title={t("common:titles.starters")}
        lead={t("lead")}
        back={{ to: "/example", label: t("common:titles.home") }}
      />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <TemplatesSection cases={cases} />
        <GridSection grid={grid} />
      </div>
    </>
  );
}
