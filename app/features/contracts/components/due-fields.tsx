import { Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useMoney } from "~/components/amount";
import { DayField } from "~/components/form/day-field";
import { DecimalField } from "~/components/form/decimal-field";
import { FieldGroup, FieldRow, useField } from "~/components/form/field";
import { TextField } from "~/components/form/fields";
import { Button } from "~/components/ui/button";
import type { Day } from "~/platform/days";
import type { Decimal } from "~/platform/numbers";

/** Without script, these are all the rows that one saving can add. */
const spareRows = 2;

interface Props {
  dues: { dueOn: Day; amount: Decimal }[];
  /** What they must add up to. */
  total: Decimal;
  currency: string;
}

export function DueFields({ dues, total, currency }: Props) {
  const { t } = useTranslation("contracts");
  const { note } = useField({ name: "instalments", hint: t("instalments.rowsHelp") });
  const [rowCount, setRowCount] = useState(dues.length + spareRows);

  return (
    <FieldGroup label={t("instalments.mustAddUp", { amount: useMoney()(total, currency) })} note={note}>
      {Array.from({ length: rowCount }, (_unused, row) => (
        <div
          key={row}
          className="grid grid-cols-[5fr_4fr] gap-2 [&_label]:text-xs [&_label]:font-normal [&_label]:text-muted-foreground"
        >
          <DayField
            name={`instalments.${row}.dueOn`}
            label={`${t("instalments.dueOn")} ${row + 1}`}
            initial={dues[row]?.dueOn}
          />
          <DecimalField
            name={`instalments.${row}.amount`}
            label={`${t("amount")} ${row + 1}`}
            initial={dues[row]?.amount}
          />
        </div>
      ))}
      <Button
        type="button"
        variant="ghost"
        size="sm"
        onClick={() => setRowCount(rowCount + 1)}
        className="justify-self-start noscript:hidden"
      >
        <Plus />
        {t("instalments.addRow")}
      </Button>
    </FieldGroup>
  );
}

export function SplitFields({ count = 1, firstDueOn }: { count?: number; firstDueOn?: Day }) {
  const { t } = useTranslation("contracts");
  return (
    <FieldRow>
      <TextField name="count" label={t("instalments.count")} inputMode="numeric" initial={count} />
      <DayField name="firstDueOn" label={t("instalments.firstDueOn")} initial={firstDueOn} />
    </FieldRow>
  );
}
