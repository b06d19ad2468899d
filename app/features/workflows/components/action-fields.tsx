import { useTranslation } from "react-i18next";
import { outreachPurposes, priorities } from "~db/vocabulary";
import type { Action } from "~db/workflow-definition";
import { ChoicesField, SelectField, TextField } from "~/components/form/fields";
import { optionsOf, type Option } from "~/components/ui/input";
import type { ActionForm } from "../editor/get-forms.server";
import { waitUnits, type ActionOf } from "../kinds";

/** A saved action, or only the kind of a new one. */
type Draft<Kind extends Action["kind"] = Action["kind"]> = {
  [Each in Kind]: Partial<ActionOf<Each>> & { kind: Each };
}[Kind];

export function ActionFields({ action, form }: { action: Draft; form: ActionForm }) {
  const { t } = useTranslation("workflows");
  switch (action.kind) {
    case "mail":
      return (
        <>
          <Picker
            name="mailTemplateId"
            label={t("fields.template")}
            options={form.mails}
            initial={action.mailTemplateId}
          />
          <PurposeField initial={action.purpose} />
        </>
      );
    case "whatsapp":
      return (
        <>
          <Picker
            name="whatsappTemplate"
            label={t("fields.template")}
            options={form.whatsapp}
            initial={action.whatsappTemplate}
          />
          <PurposeField initial={action.purpose} />
        </>
      );
    case "notify":
    case "task":
      return <ErrandFields action={action} people={form.people} />;
    case "assign":
      return (
        <Picker name="userId" label={t("fields.adviser")} options={form.staff} initial={action.userId} />
      );
    case "tag":
      return <TextField name="tag" label={t("fields.tag")} initial={action.tag} />;
    case "stage":
      return (
        <>
          <Picker name="stageId" label={t("fields.stage")} options={form.stages} initial={action.stageId} />
          <TextField name="reason" label={t("fields.reason")} initial={action.reason} />
        </>
      );
    case "document":
      return (
        <Picker
          name="typeId"
          label={t("fields.document")}
          hint={t("fields.documentHelp")}
          options={form.documentTypes}
          initial={action.typeId}
        />
      );
    case "proceeding":
      return (
        <Picker
          name="templateId"
          label={t("fields.proceeding")}
          options={form.proceedings}
          initial={action.templateId}
        />
      );
    case "wait":
      return (
        <div className="grid grid-cols-2 items-start gap-3">
          <TextField
            name="amount"
            label={t("fields.amount")}
            inputMode="numeric"
            initial={action.amount ?? 1}
          />
          <SelectField
            name="unit"
            label={t("fields.unit")}
            options={optionsOf(waitUnits, (unit) => t(`units.${unit}`))}
            initial={action.unit ?? "days"}
          />
        </div>
      );
    case "webhook":
      return (
        <TextField
          name="url"
          type="url"
          label={t("fields.url")}
          hint={t("fields.urlHelp")}
          initial={action.url}
        />
      );
  }
}

interface PickerProps {
  name: string;
  label: string;
  hint?: string;
  options: Option[];
  initial: string | undefined;
}

function Picker({ hint, ...props }: PickerProps) {
  const { t } = useTranslation("workflows");
  return (
    <SelectField
      {...props}
      blank={t("editor.choose")}
      hint={props.options.length === 0 ? t("editor.nothingToChoose") : hint}
    />
  );
}

/** None is chosen beforehand, since the law that applies follows from it. */
function PurposeField({ initial }: { initial: string | undefined }) {
  const { t } = useTranslation("workflows");
  const options = outreachPurposes.map((id) => ({
    id,
    name: t(`purposes.${id}.name`),
    detail: t(`purposes.${id}.detail`),
  }));
  return (
    <ChoicesField
      type="radio"
      name="purpose"
      label={t("fields.purpose")}
      options={options}
      initial={initial ? [initial] : []}
    />
  );
}

function ErrandFields({ action, people }: { action: Draft<"notify" | "task">; people: Option[] }) {
  const { t } = useTranslation(["workflows", "tasks"]);
  const hint = t("fields.textHelp", { examples: "{{customer.name}}" });
  return (
    <>
      <TextField
        name="text"
        label={t(action.kind === "task" ? "fields.title" : "fields.text")}
        hint={hint}
        initial={action.text}
      />
      <SelectField name="person" label={t("fields.person")} options={people} initial={action.person} />
      {action.kind === "task" && (
        <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
          <TextField
            name="days"
            label={t("fields.businessDays")}
            inputMode="numeric"
            initial={action.days ?? 1}
          />
          <SelectField
            name="priority"
            label={t("tasks:fields.priority")}
            options={optionsOf(priorities, (each) => t(`tasks:priorities.${each}`))}
            initial={action.priority ?? "normal"}
          />
        </div>
      )}
    </>
  );
}
