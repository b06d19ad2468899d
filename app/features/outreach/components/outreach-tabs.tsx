import { useLocation } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Tab, Tabs } from "~/components/ui/tabs";

const pages = [
  ["campaigns", "/admin/campaigns"],
  ["sendingRules", "/admin/campaigns/rules"],
  ["suppressions", "/admin/campaigns/suppressions"],
] as const;

export function OutreachTabs() {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  return (
    <Tabs label={t("titles.campaigns")}>
      {pages.map(([title, to]) => (
        <Tab key={title} to={to} isCurrent={pathname === to}>
          {t(`titles.${title}`)}
        </Tab>
      ))}
    </Tabs>
  );
}
