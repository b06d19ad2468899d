import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Tab, Tabs } from "~/components/ui/tabs";
import { useCan } from "~/shell/root-data";

export function DocumentsHeader({ children }: { children?: ReactNode }) {
  const { t } = useTranslation(["documents", "common"]);
  const [, , , tab] = useLocation().pathname.split("/");
  const canList = useCan()("documents:list");
  return (
    <>
      <PageHeader title={t("common:titles.documents")}>{children}</PageHeader>
      <Tabs label={t("common:titles.documents")}>
        {canList && (
          <>
            <Tab to="/admin/documents" isCurrent={!tab}>
              {t("queue.title")}
            </Tab>
            <Tab to="/admin/documents/expiring" isCurrent={tab === "expiring"}>
              {t("expiring")}
            </Tab>
          </>
        )}
        <Tab to="/admin/documents/types" isCurrent={tab === "types"}>
          {t("common:titles.documentTypes")}
        </Tab>
      </Tabs>
    </>
  );
}
