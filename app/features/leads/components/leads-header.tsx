import { useLocation, useSearchParams } from "@remix-run/react";
import { Plus, Settings2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ExportMenu } from "~/components/list/export-menu";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Tab, Tabs } from "~/components/ui/tabs";
import { toViewQuery } from "~/features/views/view-query";
import { useCan } from "~/shell/root-data";

export function LeadsHeader() {
  const { t } = useTranslation(["leads", "common"]);
  const can = useCan();
  const isBoard = useLocation().pathname.includes("/board");
  // The board shows every stage, so a column's filter does not follow to it.
  const filters = [...useSearchParams()[0]].filter(([name]) => name !== "stageId");
  const search = toViewQuery(new URLSearchParams(filters).toString());

  return (
    <>
      <PageHeader title={t("common:titles.leads")}>
        {can("leads:manage") && (
          <ButtonLink to="/admin/leads/settings" variant="outline">
            <Settings2 />
            {t("settings.title")}
          </ButtonLink>
        )}
        <ExportMenu list="leads" />
        {can("customers:create") && (
          <ButtonLink to="/admin/customers/new?type=lead">
            <Plus />
            {t("new")}
          </ButtonLink>
        )}
      </PageHeader>
      <Tabs label={t("shownAs")}>
        <Tab to={`/admin/leads?${search}`} isCurrent={!isBoard}>
          {t("list.title")}
        </Tab>
        <Tab to={`/admin/leads/board?${search}`} isCurrent={isBoard}>
          {t("board.title")}
        </Tab>
      </Tabs>
    </>
  );
}
