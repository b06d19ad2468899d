import { useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Tab, Tabs } from "~/components/ui/tabs";
import { useSearchLink } from "~/components/use-search-link";
import { periodLengths, usualLength } from "../figures/period";

export function PeriodTabs() {
  const { t } = useTranslation("dashboards");
  const linkTo = useSearchLink();
  const chosen = useSearchParams()[0].get("days") || usualLength;
  return (
    <Tabs label={t("period")}>
      {periodLengths.map((days) => (
        <Tab key={days} to={linkTo({ days })} isCurrent={days === chosen}>
          {t("days", { count: Number(days) })}
        </Tab>
      ))}
    </Tabs>
  );
}
