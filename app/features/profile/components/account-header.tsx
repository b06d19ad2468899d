import { useLocation } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Tab, Tabs } from "~/components/ui/tabs";

export function AccountHeader() {
  const { t } = useTranslation(["account", "common"]);
  const { pathname } = useLocation();
  const tabs = { "/app/account": t("tabs.account"), "/app/profile": t("common:titles.personalData") };
  return (
    <div className="grid grid-cols-1 gap-2 px-1">
      <PageHeader title={t("common:titles.profile")} />
      <Tabs label={t("common:titles.profile")}>
        {Object.entries(tabs).map(([path, name]) => (
          <Tab key={path} to={path} isCurrent={path === pathname}>
            {name}
          </Tab>
        ))}
      </Tabs>
    </div>
  );
}
