import { useTranslation } from "react-i18next";
import { paperDirections } from "~db/vocabulary";
import { DayField } from "~/components/form/day-field";
import { Dialog, DialogFooter, FormDialog } from "~/components/form/dialog";
import { CheckboxField, ChoicesField, SelectField, TextareaField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { Form } from "~/components/form/form";
import { optionsOf } from "~/components/ui/input";
import { DocumentStatusBadge } from "~/features/documents/components/document-status";
import type { DocumentView } from "~/features/documents/views.server";
import { AssigneeField } from "~/features/team/components/assignee-field";
import { DocumentTypeField, type TypeOption } from "~/features/templates/components/document-type-field";
import { useCan } from "~/shell/root-data";
import type { StepView } from "../step-views.server";
import type { Proceeding } from "./proceeding-header";

export const listOutstanding = ({ documents }: StepView): DocumentView[] =>
  documents.filter(({ isOutstanding }) => isOutstanding);

export function StepDialogs({
  step,
  proceeding,
  types,
}: {
  step: StepView;
  proceeding: Proceeding;
  types: TypeOption[];
}) {
  const { t } = useTranslation(["proceedings", "templates", "common"]);
  const people = [proceeding.contact, ...proceeding.members];
  const shared = { about: { stepId: step.id }, description: step.name };

  return (
    <>
      <OverrideDialog step={step} />
      <FormDialog
        {...shared}
        name={`skip.${step.id}`}
        intent="skipStep"
        title={t("step.skip")}
        submit={t("step.skip")}
      >
        <TextareaField
          name="reason"
          label={t("step.skipReason")}
          hint={listOutstanding(step).length > 0 ? t("step.skipDropsDocuments") : undefined}
        />
      </FormDialog>
      <FormDialog {...shared} name={`plan.${step.id}`} intent="planStep" title={t("step.plan")}>
        <AssigneeField
          blank={t("step.contactsOwner")}
          candidates={proceeding.candidates}
          initial={step.assignedTo?.id}
        />
        <DayField name="dueOn" label={t("list.dueOn")} initial={step.dueOn} />
      </FormDialog>
      <FormDialog
        {...shared}
        name={`request.${step.id}`}
        intent="requestDocument"
        title={t("request.title")}
        submit={t("request.submit")}
      >
        <DocumentTypeField types={types} />
        {people.length > 1 && (
          <SelectField name="aboutContactId" label={t("templates:document.forWhom")} options={people} />
        )}
        <TextField name="label" label={t("request.label")} hint={t("request.labelHint")} />
        <CheckboxField name="withTranslation" label={t("templates:document.withTranslation")} />
      </FormDialog>
      <FormDialog
        {...shared}
        name={`attach.${step.id}`}
        intent="attachPaper"
        hasFiles
        title={t("papers.attach")}
      >
        <FileField name="file" label={t("papers.file")} hint={t("papers.fileHint")} />
        <TextField name="title" label={t("papers.title")} />
        <ChoicesField
          type="radio"
          name="direction"
          label={t("papers.direction")}
          initial={["received"]}
          options={optionsOf(paperDirections, (direction) => t(`common:paperDirections.${direction}`))}
        />
      </FormDialog>
    </>
  );
}

/** Says what keeps a step from closing, and lets someone entitled close it all the same. */
function OverrideDialog({ step }: { step: StepView }) {
  const { t } = useTranslation("proceedings");
  return (
    <Dialog
      name={`complete.${step.id}`}
      title={t("override.title")}
      description={t("override.help", { name: step.name })}
    >
      <ul className="grid grid-cols-1 gap-2 rounded-lg border p-3">
        {listOutstanding(step).map((document) => (
          <li key={document.id} className="flex items-center justify-between gap-3">
            <span className="min-w-0">{`${document.name} · ${document.about.name}`}</span>
            <DocumentStatusBadge {...document} />
          </li>
        ))}
      </ul>
      {useCan()("proceedings:override") ? (
        <Form intent="completeStep" about={{ stepId: step.id }}>
          <TextareaField
            name="overrideReason"
            label={t("override.reason")}
            hint={t("override.reasonHint")}
            required
          />
          <DialogFooter submit={t("override.submit")} />
        </Form>
      ) : (
        <p className="text-muted-foreground">{t("override.notEntitled")}</p>
      )}
    </Dialog>
  );
}
