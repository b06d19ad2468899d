import { useLocation } from "@remix-run/react";
import { X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { SelectField, TextareaField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { ListField } from "~/components/form/list-field";
import { TickButton } from "~/components/form/tick-button";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { optionsOf, type Option } from "~/components/ui/input";
import { LabelsField } from "../../labels/components/label-parts";
import type { Label } from "../../labels/labels.server";
import type { ShownTodo } from "../list-todos.server";

interface Props {
  todo: ShownTodo;
  tags: Label[];
  staff: Option[];
}

export function TodoPanel({ todo, ...choices }: Props) {
  const { t } = useTranslation(["todos", "common"]);
  const { id, type, title, notes, subTasks, giver } = todo;
  const removal = t(giver ? "giveBack" : "common:delete");
  return (
    <Card aria-label={t(`types.${type}`)}>
      <CardHeader title={giver ? t("from", { name: giver }) : t(`types.${type}`)}>
        <ButtonLink
          to={`/apps/tasks${useLocation().search}`}
          preventScrollReset
          variant="ghost"
          size="icon"
          aria-label={t("common:close")}
        >
          <X />
        </ButtonLink>
      </CardHeader>
      <div className="border-b p-2.5 empty:hidden">
        {subTasks.map((subTask) => (
          <TickButton
            key={subTask.id}
            intent="tickTodo"
            about={{ id, subTaskId: subTask.id }}
            completed={subTask.completed}
            label={subTask.title || t("untitled")}
          >
            {subTask.title}
          </TickButton>
        ))}
      </div>
      <Form intent="saveTodo" about={{ todoId: id }} className="grid grid-cols-1 gap-4 p-4">
        <TextField name="title" label={t("title")} initial={title} />
        {type === "task" && <TaskFields todo={todo} {...choices} />}
        <TextareaField name="notes" label={t("notes")} initial={notes} />
        <div className="flex justify-between gap-2">
          <DialogButton dialog="delete">{removal}</DialogButton>
          <SubmitButton>{t("common:save")}</SubmitButton>
        </div>
      </Form>
      <FormDialog
        name="delete"
        intent="deleteTodo"
        about={{ id }}
        title={t(giver ? "giveBackNamed" : "deleteNamed", { name: title || t("untitled") })}
        description={giver ? t("giveBackHelp", { name: giver }) : t("common:cannotBeUndone")}
        submit={removal}
        isDestructive
      />
    </Card>
  );
}

function TaskFields({ todo, tags, staff }: Props) {
  const { t } = useTranslation(["todos", "common"]);
  const { assignedTo, assignee, giver } = todo;
  // Someone who has left stays on offer for the to-do that they hold, so that saving does not take it from them.
  const people =
    assignedTo && assignee && !staff.some(({ id }) => id === assignedTo)
      ? [...staff, { id: assignedTo, name: assignee }]
      : staff;
  return (
    <>
      <FieldRow>
        <DayField name="dueOn" label={t("dueOn")} initial={todo.dueOn} />
        <SelectField
          name="priority"
          label={t("priority")}
          options={optionsOf(["2", "1", "0"], (each) => t(`priorities.${each}`))}
          initial={todo.priority}
        />
      </FieldRow>
      {!giver && (
        <SelectField
          name="assignedTo"
          label={t("common:assignee")}
          blank={t("common:unassigned")}
          options={people}
          initial={assignedTo}
        />
      )}
      {!giver && <LabelsField name="tags" labels={tags} initial={todo.tags} />}
      <ListField
        name="lines"
        label={t("subTasks")}
        itemLabel={t("subTask")}
        initial={todo.subTasks.map(({ title }) => title)}
      />
    </>
  );
}
