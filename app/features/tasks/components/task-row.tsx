import { Link } from "@remix-run/react";
import { Bell, Check, Flag } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { DayOf } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { cn } from "~/components/ui/cn";
import { DueDay } from "~/features/proceedings/components/marks";
import { useCan } from "~/shell/root-data";
import type { TaskView } from "../views.server";

const priorityTones = { low: "neutral", high: "warning", urgent: "danger" } as const;

export function PriorityBadge({ priority }: Pick<TaskView, "priority">) {
  const { t } = useTranslation("tasks");
  if (priority === "normal") return null;
  return (
    <Badge tone={priorityTones[priority]}>
      <Flag />
      {t(`priorities.${priority}`)}
    </Badge>
  );
}

function DoneMark({ task: { id, title, doneAt, isFrozen } }: { task: TaskView }) {
  const { t } = useTranslation("tasks");
  const look = doneAt
    ? "border-success bg-success-soft text-success"
    : "border-input text-transparent group-hover:text-muted-foreground";
  const mark = (
    <span className={cn("grid size-5 place-items-center rounded-full border", look)}>
      <Check className="size-3!" />
    </span>
  );
  if (!useCan()("tasks:update") || isFrozen) return <span className="p-2">{mark}</span>;

  return (
    <Actions about={{ taskId: id }}>
      <ActionButton
        intent={doneAt ? "reopenTask" : "completeTask"}
        variant="ghost"
        size="icon"
        aria-label={t(doneAt ? "reopenNamed" : "completeNamed", { title })}
        className="group relative z-10"
      >
        {mark}
      </ActionButton>
    </Actions>
  );
}

interface Props {
  task: TaskView;
  /** What the page is about, and so need not be said of each row. */
  within?: "contact" | "proceeding";
}

/** The route must offer `markIntents`. */
export function TaskRow({ task, within }: Props) {
  const { t } = useTranslation(["tasks", "common"]);
  const { id, title, contact, proceeding, step, responsible, remindAt, doneAt } = task;
  const details = [
    !within && contact?.name,
    within !== "proceeding" && proceeding && `${proceeding.name} #${proceeding.number}`,
    step?.name,
  ].filter(Boolean);

  return (
    <li className="@container relative flex items-start gap-1 py-1 pr-4 pl-2 hover:bg-muted/50">
      <DoneMark task={task} />
      <div className="flex min-w-0 grow flex-col gap-x-4 gap-y-1 py-2 @2xl:flex-row @2xl:items-start">
        <div className="min-w-0 grow">
          <Link
            to={`/admin/tasks/${id}`}
            className={cn("link-cover font-medium", doneAt && "text-muted-foreground line-through")}
          >
            {title}
          </Link>
          {details.length > 0 && (
            <p className="truncate text-xs text-muted-foreground">{details.join(" · ")}</p>
          )}
        </div>
        <div className="flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted-foreground">
          {remindAt && !doneAt && <Bell role="img" aria-hidden={false} aria-label={t("hasReminder")} />}
          {!doneAt && <PriorityBadge {...task} />}
          {doneAt ? <DayOf at={doneAt} /> : <DueDay {...task} />}
          <span className="truncate @2xl:w-32 @2xl:text-right">
            {responsible?.name ?? t("common:unassigned")}
          </span>
        </div>
      </div>
    </li>
  );
}
