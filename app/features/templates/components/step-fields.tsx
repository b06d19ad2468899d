import { useTranslation } from "react-i18next";
import { parties } from "~db/vocabulary";
import { FieldRow } from "~/components/form/field";
import { SelectField, TextField } from "~/components/form/fields";
import { optionsOf } from "~/components/ui/input";

export function StepFields({ step }: { step?: { name: string; dueDays: number; whoActs: string } }) {
  const { t } = useTranslation("templates");
  return (
    <>
      <TextField name="name" label={t("step.name")} initial={step?.name} required />
      <FieldRow>
        <SelectField
          name="whoActs"
          label={t("step.whoActs")}
          initial={step?.whoActs}
          options={optionsOf(parties, (party) => t(`parties.${party}`))}
        />
        <TextField
          name="dueDays"
          inputMode="numeric"
          label={t("step.dueDays")}
          initial={step?.dueDays ?? 7}
          required
        />
      </FieldRow>
    </>
  );
}
