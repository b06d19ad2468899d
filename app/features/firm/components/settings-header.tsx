import { useLocation } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Tab, Tabs } from "~/components/ui/tabs";
import { useCan } from "~/shell/root-data";

const tabs = [
  "general",
  "hours",
  "customers",
  "whatsapp",
  "security",
  "apps",
  "services",
  "mail",
  "system",
] as const;

export function SettingsHeader() {
  const { t } = useTranslation(["firm", "common"]);
  const can = useCan();
  const current = useLocation().pathname.split("/")[3] || "general";
  return (
    <>
      <PageHeader title={t("common:titles.settings")} />
      <Tabs label={t("common:titles.settings")}>
        {tabs
          .filter((tab) => (tab !== "mail" && tab !== "system") || can("administrator"))
          .map((tab) => (
            <Tab
              key={tab}
              to={tab === "general" ? "/admin/settings" : `/admin/settings/${tab}`}
              isCurrent={tab === current}
            >
              {t(`tabs.${tab}`)}
            </Tab>
          ))}
      </Tabs>
    </>
  );
}
