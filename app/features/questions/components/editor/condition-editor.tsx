import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { Dialog, DialogButton, DialogFooter } from "~/components/form/dialog";
import { ChoicesField, SelectField, TextField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import { RemoveButton } from "~/components/form/remove-button";
import { optionsOf, type Option } from "~/components/ui/input";
import type { describeCondition } from "../../edit-condition.server";
import { QuestionPicker, type Picked } from "./question-picker";

interface Props {
  condition: ReturnType<typeof describeCondition>;
  /** What the condition belongs to. Its route answers the intent `editCondition`. */
  about: Record<string, string>;
  choices: Option[];
  picked: Picked | null;
}

export function ConditionEditor({ condition: { match, tests }, about, choices, picked }: Props) {
  const { t } = useTranslation(["forms", "common"]);
  const dialog = ["test", ...Object.values(about)].join(".");
  const other = match === "all" ? "any" : "all";

  return (
    <div className="grid grid-cols-1 gap-1">
      {tests.length > 1 && (
        <div className="flex flex-wrap items-center justify-between gap-x-2 text-muted-foreground">
          {t(`condition.${match}`)}
          <Actions about={{ ...about, change: other }}>
            <ActionButton intent="editCondition" variant="ghost" className="text-primary">
              {t(`condition.switchTo.${other}`)}
            </ActionButton>
          </Actions>
        </div>
      )}
      <ul className="grid grid-cols-1 gap-1 empty:hidden">
        {tests.map(({ key, sentence }) => (
          <li key={key} className="flex items-center gap-2 rounded-md bg-muted pl-3">
            <span className="min-w-0 grow py-1">{sentence}</span>
            <RemoveButton
              intent="editCondition"
              about={{ ...about, change: "remove", key }}
              title={t("common:removeNamed", { name: sentence })}
            />
          </li>
        ))}
      </ul>
      <DialogButton dialog={dialog} variant="ghost" size="sm" className="justify-self-start text-primary">
        <Plus />
        {t("condition.add")}
      </DialogButton>
      <Dialog name={dialog} title={t("condition.add")}>
        <QuestionPicker choices={choices} />
        {picked && (
          <Form
            key={picked.code}
            intent="editCondition"
            about={{ ...about, change: "add", question: picked.code }}
          >
            <TestFields {...picked} />
            <DialogFooter submit={t("common:save")} />
          </Form>
        )}
      </Dialog>
    </div>
  );
}

function TestFields({ type, operators, options }: Picked) {
  const { t } = useTranslation(["forms", "answers"]);
  const value = { name: "value", label: t("condition.value") };
  const nameOf = (operator: Picked["operators"][number]): string =>
    type === "date" && (operator === "atLeast" || operator === "atMost")
      ? t(`dayOperators.${operator}`)
      : t(`operators.${operator}`);

  return (
    <div className="group grid grid-cols-1 gap-4">
      <SelectField name="operator" label={t("condition.operator")} options={optionsOf(operators, nameOf)} />
      <div className="max-h-[55dvh] overflow-y-auto p-0.5 group-has-[[value=isAnswered]:checked]:hidden">
        {type === "yes_no" && (
          <ChoicesField
            {...value}
            type="radio"
            initial={["true"]}
            options={[
              { id: "true", name: t("answers:yes") },
              { id: "false", name: t("answers:no") },
            ]}
          />
        )}
        {options.length > 0 && (
          <ChoicesField {...value} type="checkbox" options={options} hint={t("condition.anyOption")} />
        )}
        {(type === "number" || type === "money") && <TextField {...value} inputMode="decimal" />}
        {type === "date" && <TextField {...value} hint={t("condition.ageOrDay")} />}
      </div>
    </div>
  );
}
