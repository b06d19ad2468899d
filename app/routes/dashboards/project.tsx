import { useLoaderData } from "@remix-run/react";
import { ChartGantt } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { BarTable } from "~/workspace/dashboards/components/bar-table";
import { Tile, Tiles } from "~/workspace/dashboards/components/figure";
import { Nothing, Panel, Panels } from "~/workspace/dashboards/components/panel";
import { PeriodTabs } from "~/workspace/dashboards/components/period-tabs";
import { TimeChart } from "~/workspace/dashboards/components/time-chart";
import { useWords } from "~/workspace/dashboards/components/use-words";
import { Schedule } from "~/workspace/dashboards/project/components/schedule";
import { Team } from "~/workspace/dashboards/project/components/team";
import { getProject } from "~/workspace/dashboards/project/get-project.server";
import { BudgetList } from "~/workspace/dashboards/spending/components/budget-list";

export const handle: Handle = { title: "project", i18n: ["dashboards", "team"] };

export const loader = loadPage("staff", { project: getProject });

export default function ProjectDashboard() {
  const { t } = useTranslation(["dashboards", "common"]);
  const words = useWords();
  const { project } = useLoaderData<typeof loader>();
  const { period, githubIssues: work, taskDistribution, schedule, stepDurations, budgetDetails } = project;
  const totals = project.budgetDistribution?.map((total, _index, all) => ({
    ...total,
    categoryId: "all",
    category: all.length > 1 ? t("budget.totalIn", { currency: total.currency }) : t("total"),
  }));
  const expenses = project.expenses ?? [];
  const halves = [
    taskDistribution,
    schedule,
    stepDurations,
    budgetDetails,
    ...(expenses.length > 1 ? expenses : []),
  ].filter(Boolean);
  const hasPeriod = Boolean(work ?? project.expenses);

  return (
    <>
      <PageHeader title={t("common:titles.project")} lead={hasPeriod && words.span(period)} />
      {hasPeriod && <PeriodTabs />}
      {halves.length === 0 && (
        <Card>
          <EmptyState icon={ChartGantt} title={t("project.onlyTeam")} help={t("project.needs")} />
        </Card>
      )}
      <Tiles>
        <Tile label={t("series.opened")} figure={work?.overview.opened} note={t("inPeriod")} />
        <Tile label={t("series.closed")} figure={work?.overview.closed} note={t("inPeriod")} />
        <Tile label={t("series.open")} figure={work?.overview.open} note={t("project.today")} />
        <Tile
          label={t("series.overdue")}
          figure={work?.overview.overdue}
          note={t("project.today")}
          isBadNews
        />
      </Tiles>
      <Panels>
        {work && (
          <Panel title={t("project.work")} lead={t("buckets")} isWide>
            <TimeChart timeline={work} label={t("project.work")} empty={t("project.noWork")} />
          </Panel>
        )}
        {taskDistribution && (
          <Panel title={t("project.load")} lead={t("project.loadLead")}>
            <BarTable
              breakdown={taskDistribution}
              label={t("common:assignee")}
              empty={t("project.noLoad")}
              stacked={taskDistribution.series.length - 1}
            />
          </Panel>
        )}
        {schedule && <Schedule schedule={schedule} />}
        {stepDurations && (
          <Panel title={t("lists.stepDays")} lead={t("project.stepDaysLead")}>
            <BarTable breakdown={stepDurations} label={t("kinds.step")} empty={t("project.noStepDays")} />
          </Panel>
        )}
        {budgetDetails && (
          <Panel title={t("budget.title", { month: words.month(period.until) })}>
            {budgetDetails.length === 0 ? (
              <Nothing>{t("budget.none")}</Nothing>
            ) : (
              <BudgetList lines={[...(totals ?? []), ...budgetDetails]} />
            )}
          </Panel>
        )}
        {expenses.map((timeline) => {
          const title = t("project.expensesIn", { currency: timeline.currency });
          return (
            <Panel key={timeline.currency} title={title} isWide={expenses.length === 1}>
              <TimeChart timeline={timeline} label={title} empty={t("noEntries")} />
            </Panel>
          );
        })}
        <Team members={project.teamMembers} isWide={halves.length % 2 === 0} />
      </Panels>
    </>
  );
}
