import { Link } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { DialogButton } from "~/components/form/dialog";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { MeetingRow } from "~/features/meetings/components/meeting-row";
import { TaskDialog } from "~/features/tasks/components/task-dialog";
import { TaskRow } from "~/features/tasks/components/task-row";
import type { getTaskForm } from "~/features/tasks/task-form.server";
import { useCan } from "~/shell/root-data";
import type { getContactAgenda } from "../agenda.server";

interface Props {
  agenda: ResultOf<typeof getContactAgenda>;
  /** Loaded while the URL has `dialog=task`. */
  taskForm: ResultOf<typeof getTaskForm> | null;
}

const seeAll = "block border-t px-4 py-2.5 link";

/** The tasks and meetings of a contact or a proceeding. The route must offer `taskIntents`. */
export function AgendaCards({ agenda, taskForm }: Props) {
  return (
    <>
      <TasksCard agenda={agenda} />
      <MeetingsCard agenda={agenda} />
      {taskForm && <TaskDialog form={taskForm} proceedingId={agenda.proceedingId ?? undefined} />}
    </>
  );
}

function TasksCard({ agenda: { tasks, contactId, proceedingId, isFrozen } }: Pick<Props, "agenda">) {
  const { t } = useTranslation(["tasks", "common"]);
  const canAdd = useCan()("tasks:update") && !isFrozen;
  if (!tasks) return null;
  const filter = proceedingId ? `proceedingId=${proceedingId}` : `contactId=${contactId}`;

  return (
    <Card aria-label={t("common:titles.tasks")} className="overflow-hidden">
      <CardHeader title={t("common:titles.tasks")}>
        {canAdd && (
          <DialogButton dialog="task" variant="ghost" size="icon" aria-label={t("new")} title={t("new")}>
            <Plus />
          </DialogButton>
        )}
      </CardHeader>
      {tasks.content.length === 0 && <p className="p-4 text-muted-foreground">{t("empty.all")}</p>}
      <ul className="divide-y">
        {tasks.content.map((task) => (
          <TaskRow key={task.id} task={task} within={proceedingId ? "proceeding" : "contact"} />
        ))}
      </ul>
      {tasks.next && (
        <Link to={`/admin/tasks?show=all&${filter}`} className={seeAll}>
          {t("seeAll")}
        </Link>
      )}
    </Card>
  );
}

function MeetingsCard({ agenda: { coming, past, contactId, isFrozen } }: Pick<Props, "agenda">) {
  const { t } = useTranslation(["meetings", "common"]);
  const canAdd = useCan()("meetings:update") && !isFrozen;
  if (!coming) return null;
  const lists = [
    { show: "coming", page: coming },
    { show: "past", page: past },
  ] as const;

  return (
    <Card aria-label={t("common:titles.meetings")} className="overflow-hidden">
      <CardHeader title={t("common:titles.meetings")}>
        {canAdd && (
          <ButtonLink
            to={`/admin/meetings/new?contactId=${contactId}`}
            variant="ghost"
            size="icon"
            aria-label={t("new")}
            title={t("new")}
          >
            <Plus />
          </ButtonLink>
        )}
      </CardHeader>
      {coming.content.length === 0 && <p className="p-4 text-muted-foreground">{t("empty")}</p>}
      {lists.map(
        ({ show, page }) =>
          Boolean(page?.content.length) && (
            <div key={show}>
              {show === "past" && (
                <h3 className="border-y bg-muted/50 px-4 py-1.5 text-xs font-semibold text-muted-foreground">
                  {t("shown.past")}
                </h3>
              )}
              <ul className="divide-y">
                {page?.content.map((meeting) => (
                  <MeetingRow key={meeting.id} meeting={meeting} isOnFile />
                ))}
              </ul>
              {page?.next && (
                <Link
                  to={`/admin/meetings?layout=agenda&show=${show}&contactId=${contactId}`}
                  className={seeAll}
                >
                  {t("seeAll")}
                </Link>
              )}
            </div>
          ),
      )}
    </Card>
  );
}
