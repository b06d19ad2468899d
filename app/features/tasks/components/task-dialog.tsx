import { useTranslation } from "react-i18next";
import { priorities } from "~db/vocabulary";
import type { ResultOf } from "~/access/operation.server";
import { DayField } from "~/components/form/day-field";
import { Dialog, DialogFooter } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { SelectField, TextareaField, TextField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import { optionsOf } from "~/components/ui/input";
import { ContactChooser } from "~/features/contacts/components/contact-chooser";
import { AssigneeField } from "~/features/team/components/assignee-field";
import { useActor } from "~/shell/root-data";
import type { getTaskForm } from "../task-form.server";

interface Props {
  form: ResultOf<typeof getTaskForm>;
  /** On a proceeding's own page. */
  proceedingId?: string;
}

/** Open while the URL has `dialog=task`. The route must offer `createTask`, or `updateTask` for one that exists. */
export function TaskDialog({ form, proceedingId }: Props) {
  const { t } = useTranslation(["tasks", "common"]);
  const { userId } = useActor();
  const { task, contact, reminder, candidates } = form;
  const contactId = contact.chosen?.id;

  return (
    <Dialog name="task" title={t(task ? "edit" : "new")}>
      {contact.isOpen && (
        <ContactChooser {...contact} label={t("fields.contact")} hint={t("hints.contact")} />
      )}
      <Form intent={task ? "updateTask" : "createTask"} about={contactId ? { contactId } : {}}>
        <TextField name="title" label={t("fields.title")} initial={task?.title} required />
        <LinkFields key={contactId} form={form} proceedingId={proceedingId} />
        <FieldRow>
          <DayField name="dueOn" label={t("fields.dueOn")} initial={task?.dueOn} />
          <TextField
            name="businessDays"
            inputMode="numeric"
            label={t("fields.businessDays")}
            hint={t("hints.businessDays")}
          />
          <div className="grid grid-cols-1 content-start gap-4">
            <AssigneeField
              candidates={candidates}
              blank={t(contactId ? "contactsAssignee" : "common:unassigned")}
              initial={task ? (task.assignedTo ?? undefined) : userId}
            />
          </div>
          <SelectField
            name="priority"
            label={t("fields.priority")}
            options={optionsOf(priorities, (priority) => t(`priorities.${priority}`))}
            initial={task?.priority ?? "normal"}
          />
          <DayField name="remindOn" label={t("fields.remindOn")} initial={reminder?.day} />
          <TextField name="remindTime" type="time" label={t("fields.remindTime")} initial={reminder?.time} />
        </FieldRow>
        <TextareaField name="notes" label={t("fields.notes")} initial={task?.notes} rows={2} />
        <DialogFooter submit={t("common:save")} />
      </Form>
    </Dialog>
  );
}

function LinkFields({ form: { task, proceedings, steps }, proceedingId }: Props) {
  const { t } = useTranslation("tasks");
  if (proceedings.length === 0) return null;

  const offered = steps.filter((step) => !proceedingId || step.proceedingId === proceedingId);
  const namesProceeding = !proceedingId && proceedings.length > 1;
  const stepField = (
    <SelectField
      name="stepId"
      label={t("fields.step")}
      blank={t("none")}
      options={offered.map(({ id, name, number }) => ({
        id,
        name: namesProceeding ? `${name} #${number}` : name,
      }))}
      initial={task?.step?.id}
    />
  );
  if (proceedingId) return stepField;

  return (
    <FieldRow>
      <SelectField
        name="proceedingId"
        label={t("fields.proceeding")}
        blank={t("none")}
        options={proceedings.map(({ id, name, number }) => ({ id, name: `${name} #${number}` }))}
        initial={task?.proceeding?.id}
      />
      {stepField}
    </FieldRow>
  );
}
