import { Link } from "@remix-run/react";
import { Check, Pencil, RotateCcw, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ContactLink } from "~/components/contact-link";
import { Fact, Facts } from "~/components/facts";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { useLiveArrivals } from "~/features/notifications/components/use-live-news";
import { DueDay } from "~/features/proceedings/components/marks";
import { TaskDialog } from "~/features/tasks/components/task-dialog";
import { PriorityBadge } from "~/features/tasks/components/task-row";
import { deleteTask } from "~/features/tasks/finish-task.server";
import { markIntents } from "~/features/tasks/intents.server";
import { getTask } from "~/features/tasks/list-tasks.server";
import { updateTask } from "~/features/tasks/save-task.server";
import { getTaskForm } from "~/features/tasks/task-form.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "tasks", i18n: ["tasks", "contacts", "team"] };

export const loader = loadPage("staff", { task: getTask, form: whenShown("dialog", "task", getTaskForm) });

export const action = submitForm("staff", {
  updateTask: intent(updateTask, { notice: "common.saved" }),
  deleteTask: intent(deleteTask, { notice: "tasks.deleted", goTo: () => "/admin/tasks" }),
  ...markIntents,
});

export default function Task() {
  const { t } = useTranslation(["tasks", "common"]);
  const can = useCan();
  const page = useLiveData<typeof loader>();
  const { task, form } = page.data;
  const { title, notes, contact, proceeding, step, responsible, remindAt, doneAt } = task;
  useLiveFiles(page, { task: ["tasks", "proceedings"] }, contact?.id ?? task.id);
  useLiveArrivals(page, { task: ["assignments"] });

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        title={title}
        back={{ to: "/admin/tasks", label: t("common:titles.tasks") }}
        lead={
          <>
            <Badge tone={doneAt ? "success" : "accent"}>{t(doneAt ? "isDone" : "isOpen")}</Badge>
            <PriorityBadge {...task} />
            <DueDay {...task} />
          </>
        }
      >
        {can("tasks:update") && !task.isFrozen && (
          <>
            <Actions about={{ taskId: task.id }}>
              <ActionButton
                intent={doneAt ? "reopenTask" : "completeTask"}
                variant={doneAt ? "outline" : "default"}
                size="default"
              >
                {doneAt ? <RotateCcw /> : <Check />}
                {t(doneAt ? "reopen" : "complete")}
              </ActionButton>
            </Actions>
            <DialogButton dialog="task">
              <Pencil />
              <span className="max-sm:sr-only">{t("common:edit")}</span>
            </DialogButton>
            <DialogButton dialog="delete" size="icon" aria-label={t("common:delete")}>
              <Trash2 />
            </DialogButton>
          </>
        )}
      </PageHeader>
      <Card>
        {notes && <p className="border-b p-4 whitespace-pre-line">{notes}</p>}
        <div className="grid grid-cols-1 items-start max-sm:-space-y-5 sm:grid-cols-2">
          <Facts>
            <Fact label={t("common:assignee")}>{responsible?.name ?? t("common:unassigned")}</Fact>
            <Fact label={t("fields.contact")}>
              {contact && <ContactLink contact={contact} tab="agenda" className="link" />}
            </Fact>
            <Fact label={t("fields.proceeding")}>
              {proceeding && (
                <Link to={`/admin/proceedings/${proceeding.id}/steps`} className="link">
                  {`${proceeding.name} #${proceeding.number}`}
                </Link>
              )}
            </Fact>
            <Fact label={t("fields.step")}>{step?.name}</Fact>
          </Facts>
          <Facts>
            <Fact label={t("reminder")}>{remindAt && <Instant at={remindAt} />}</Fact>
            <Fact label={t("createdBy")}>
              {task.createdBy.name} · <Instant at={task.createdAt} />
            </Fact>
            <Fact label={t("isDone")}>{doneAt && <Instant at={doneAt} />}</Fact>
          </Facts>
        </div>
      </Card>
      {form && <TaskDialog form={form} />}
      <FormDialog
        name="delete"
        intent="deleteTask"
        title={t("deleteNamed", { title })}
        description={t("common:cannotBeUndone")}
        submit={t("common:delete")}
        isDestructive
      />
    </div>
  );
}
