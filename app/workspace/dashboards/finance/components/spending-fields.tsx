import { useId } from "react";
import { useTranslation } from "react-i18next";
import { DecimalField } from "~/components/form/decimal-field";
import { FieldRow } from "~/components/form/field";
import { SelectField, TextField } from "~/components/form/fields";
import type { SpendingForm } from "../expenses.server";

export function CategoryField({ form, initial }: { form: SpendingForm; initial?: string }) {
  const { t } = useTranslation("finance");
  const listId = useId();
  return (
    <>
      <TextField
        name="category"
        label={t("category")}
        hint={t("categoryHint")}
        initial={initial}
        list={listId}
        maxLength={60}
        required
      />
      <datalist id={listId}>
        {form.categories.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}

export function AmountFields({
  form,
  amount,
  currency,
}: {
  form: SpendingForm;
  amount?: string;
  currency?: string;
}) {
  const { t } = useTranslation("finance");
  return (
    <FieldRow>
      <DecimalField name="amount" label={t("amount")} initial={amount} />
      <SelectField name="currency" label={t("currency")} options={form.currencies} initial={currency} />
    </FieldRow>
  );
}
