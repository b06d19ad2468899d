import { useTranslation } from "react-i18next";
import { cn } from "~/components/ui/cn";
import { addDays, type Day } from "~/platform/days";
import type { TaskView } from "../views.server";
import { TaskRow } from "./task-row";

const groups = ["late", "today", "tomorrow", "week", "later", "never", "done"] as const;

function groupOf({ dueOn, doneAt }: TaskView, today: Day): (typeof groups)[number] {
  if (doneAt) return "done";
  if (!dueOn) return "never";
  if (dueOn <= today) return dueOn < today ? "late" : "today";
  if (dueOn === addDays(today, 1)) return "tomorrow";
  return dueOn <= addDays(today, 7) ? "week" : "later";
}

export function TaskGroups({ tasks, today }: { tasks: TaskView[]; today: Day }) {
  const { t } = useTranslation("tasks");
  return groups.map((group) => {
    const own = tasks.filter((task) => groupOf(task, today) === group);
    if (own.length === 0) return null;
    return (
      <div key={group} className="not-first:border-t">
        <h2
          className={cn(
            "border-b bg-muted/50 px-4 py-1.5 text-xs font-semibold",
            group === "late" ? "text-destructive" : "text-muted-foreground",
          )}
        >
          {t(`groups.${group}`)}
        </h2>
        <ul className="divide-y">
          {own.map((task) => (
            <TaskRow key={task.id} task={task} />
          ))}
        </ul>
      </div>
    );
  });
}
