import { useSearchParams } from "@remix-run/react";
import { CircleCheck, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { priorities } from "~db/vocabulary";
import { useCount } from "~/components/amount";
import { EmptyState } from "~/components/empty-state";
import { DialogButton } from "~/components/form/dialog";
import { AssigneeFilter } from "~/components/list/assignee-filter";
import { ExportMenu } from "~/components/list/export-menu";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { Tab, Tabs } from "~/components/ui/tabs";
import { useLiveArrivals } from "~/features/notifications/components/use-live-news";
import { TaskDialog } from "~/features/tasks/components/task-dialog";
import { TaskGroups } from "~/features/tasks/components/task-groups";
import { taskIntents } from "~/features/tasks/intents.server";
import { countTasks, listTasks } from "~/features/tasks/list-tasks.server";
import { getTaskForm } from "~/features/tasks/task-form.server";
import { listStaff } from "~/features/users/staff.server";
import { submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "tasks", i18n: ["tasks", "contacts", "team", "exports"] };

export const loader = loadPage("staff", {
  tasks: listTasks,
  overview: countTasks,
  staff: listStaff,
  form: whenShown("dialog", "task", getTaskForm),
});

export const action = submitForm("staff", taskIntents);

const tabs = ["mine", "team", "late", "done", "all"] as const;

export default function Tasks() {
  const { t } = useTranslation(["tasks", "common"]);
  const inFigures = useCount();
  const can = useCan();
  const page = useLiveData<typeof loader>();
  const { tasks, overview, staff, form } = page.data;
  const [parameters] = useSearchParams();
  const shown = tabs.find((tab) => tab === parameters.get("show")) ?? "mine";
  const counts: Partial<Record<string, number>> = overview.counts;
  const isNarrowed = ["q", "assignedTo", "priority", "due"].some((name) => parameters.get(name));
  const empty = <EmptyState icon={CircleCheck} title={t(`empty.${shown}`)} help={t("emptyHelp")} />;
  useLiveFiles(page, { tasks: ["tasks"], overview: ["tasks"] });
  useLiveArrivals(page, { tasks: ["assignments"], overview: ["assignments"] });

  return (
    <>
      <PageHeader title={t("common:titles.tasks")}>
        <ExportMenu list="tasks" />
        {can("tasks:update") && (
          <DialogButton dialog="task" variant="default">
            <Plus />
            {t("new")}
          </DialogButton>
        )}
      </PageHeader>
      <Tabs label={t("common:titles.tasks")}>
        {tabs
          .filter((tab) => tab !== "all" || tab === shown)
          .map((tab) => (
            <Tab key={tab} to={tab === "mine" ? "." : `?show=${tab}`} isCurrent={tab === shown}>
              {t(`tabs.${tab}`)}
              {Boolean(counts[tab]) && (
                <span className={tab === "late" ? "flex" : "hidden sm:flex"}>
                  <Badge tone={tab === "late" ? "danger" : "neutral"}>
                    {counts[tab] !== undefined && inFigures(counts[tab])}
                  </Badge>
                </span>
              )}
            </Tab>
          ))}
      </Tabs>
      <Filters keeps={["show", "size", "contactId", "proceedingId"]}>
        <SearchFilter label={t("search")} />
        {shown !== "mine" && <AssigneeFilter staff={staff} />}
        <SelectFilter
          name="priority"
          label={t("fields.priority")}
          options={optionsOf(priorities, (priority) => t(`priorities.${priority}`))}
        />
        {shown !== "late" && (
          <SelectFilter
            name="due"
            label={t("fields.dueOn")}
            options={optionsOf(["today", "week", "never"], (due) => t(`due.${due}`))}
          />
        )}
      </Filters>
      <Card className="overflow-hidden">
        {tasks.totalElements === 0 && !isNarrowed ? (
          empty
        ) : (
          <Results page={tasks} empty={empty}>
            <TaskGroups tasks={tasks.content} today={overview.today} />
          </Results>
        )}
      </Card>
      {form && <TaskDialog form={form} proceedingId={parameters.get("proceedingId") ?? undefined} />}
    </>
  );
}
