import { useLoaderData } from "@remix-run/react";
import { ChartLine } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { PageHeader } from "~/components/page-header";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { getAnalytics } from "~/workspace/dashboards/analytics/get-analytics.server";
import { BarTable } from "~/workspace/dashboards/components/bar-table";
import { Tile, Tiles } from "~/workspace/dashboards/components/figure";
import { Panel, Panels } from "~/workspace/dashboards/components/panel";
import { PeriodTabs } from "~/workspace/dashboards/components/period-tabs";
import { TimeChart } from "~/workspace/dashboards/components/time-chart";
import { useWords } from "~/workspace/dashboards/components/use-words";

export const handle: Handle = { title: "analytics", i18n: ["dashboards"] };

export const loader = loadPage("staff", { analytics: getAnalytics });

export default function AnalyticsDashboard() {
  const { t } = useTranslation(["dashboards", "common"]);
  const words = useWords();
  const { analytics } = useLoaderData<typeof loader>();

  function overTime(name: "visitorsVsPageViews" | "newVsReturning" | "conversions" | "visits") {
    const timeline = analytics[name];
    const [title, isMain] = [t(`analytics.${name}.title`), name === "visitorsVsPageViews"];
    return (
      timeline && (
        <Panel title={title} lead={t(`analytics.${name}.lead`)} isWide={isMain}>
          <TimeChart
            timeline={timeline}
            label={title}
            empty={t(`analytics.${name}.empty`)}
            shape={isMain ? "lines" : "columns"}
          />
        </Panel>
      )
    );
  }

  function split(name: "funnel" | "pages" | "age" | "gender" | "language") {
    const breakdown = analytics[name];
    return (
      breakdown && (
        <Panel title={t(`analytics.${name}.title`)} lead={t(`analytics.${name}.lead`)}>
          <BarTable
            breakdown={breakdown}
            label={t(`analytics.${name}.column`)}
            empty={t("analytics.nobodyYet")}
          />
        </Panel>
      )
    );
  }

  const header = <PageHeader title={t("common:titles.analytics")} lead={words.span(analytics.period)} />;
  if (analytics.funnel.rows.length === 0 && !analytics.conversions)
    return (
      <>
        {header}
        <EmptyState icon={ChartLine} title={t("notForYou")} help={t("analytics.needs")} />
      </>
    );

  return (
    <>
      {header}
      <PeriodTabs />
      <Tiles>
        <Tile label={t("series.visitors")} figure={analytics.visitors?.total} />
        <Tile label={t("series.pageViews")} figure={analytics.impressions?.total} />
        <Tile label={t("series.signIns")} figure={analytics.visits?.total} />
        <Tile label={t("series.conversions")} figure={analytics.conversions?.total} />
      </Tiles>
      <Panels>
        {overTime("visitorsVsPageViews")}
        {split("funnel")}
        {overTime("conversions")}
        {overTime("newVsReturning")}
        {overTime("visits")}
        {split("pages")}
        {split("age")}
        {split("gender")}
        {split("language")}
      </Panels>
    </>
  );
}
