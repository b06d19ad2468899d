import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { Dialog, DialogFooter } from "~/components/form/dialog";
import { SelectField, TextField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import { Filters } from "~/components/list/filters";
import { optionsOf } from "~/components/ui/input";
import { parseDay } from "~/platform/days";
import { capitalize } from "../capitalize";
import type { ConditionForm } from "../editor/get-forms.server";

/** The server draws the test and the value for whatever is picked above them. */
export function ConditionDialog({ form, revision }: { form: ConditionForm; revision: string }) {
  const { t } = useTranslation(["workflows", "common"]);
  const { index, subject, subjects, control } = form;
  return (
    <Dialog
      name={index ? `condition.${index}` : "condition"}
      title={t(index ? "editor.condition" : "editor.addCondition")}
    >
      <Filters keeps={["dialog"]} submit={t("editor.continue")} className="grid grid-cols-1 gap-2">
        <SelectField
          name="find"
          label={t("fields.subject")}
          blank={t("editor.choose")}
          options={subjects}
          initial={subject}
        />
      </Filters>
      {control && (
        <Form key={subject} intent="saveCondition" about={{ subject, index }}>
          <input type="hidden" name="revision" value={revision} />
          <OperatorField {...control} initial={form.operator} />
          <ValueField {...control} initial={form.value} />
          <DialogFooter submit={t("common:save")} />
        </Form>
      )}
    </Dialog>
  );
}

type Props = NonNullable<ConditionForm["control"]> & { initial: string | null };

function OperatorField({ type, operators, initial }: Props) {
  const { t } = useTranslation("workflows");
  const variant = type === "date" ? "day" : type;
  const nameOf = (operator: string): string =>
    t(`operators.${variant}.${operator}`, t(`operators.${operator}`, operator));
  return (
    <SelectField
      name="operator"
      label={t(type === "flag" ? "fields.value" : "fields.operator")}
      options={optionsOf(operators, nameOf)}
      initial={initial}
    />
  );
}

function ValueField({ type, options, initial }: Props) {
  const { t } = useTranslation("workflows");
  const field = { name: "value", label: t("fields.value") };
  if (type === "flag") return null;
  if (type === "date") return <DayField {...field} initial={initial ? parseDay(initial) : null} />;

  const offered =
    type === "yes_no"
      ? [
          { id: "true", name: t("operators.flag.is") },
          { id: "false", name: t("operators.flag.isNot") },
        ]
      : options;
  if (!offered) return <TextField {...field} initial={initial} />;
  return (
    <SelectField
      {...field}
      options={offered.map(({ id, name }) => ({ id, name: capitalize(name) }))}
      initial={initial}
    />
  );
}
