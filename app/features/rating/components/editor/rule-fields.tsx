import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Band } from "~db/schema/rating";
import { useField } from "~/components/form/field";
import { TextField } from "~/components/form/fields";
import { TranslatedField } from "~/components/form/translated-field";
import { useDecimal } from "~/components/score";
import { Input, type Option } from "~/components/ui/input";
import type { OpenedGroup } from "../../editor/get-editor.server";
import { ruleKindOf } from "../../rule-kinds";

export type RuleView = OpenedGroup["rules"][number];
type Scored = NonNullable<RuleView["question"]>;

export function useScoredOptions({ type, options }: Scored): Option[] {
  const { t } = useTranslation("answers");
  return type === "yes_no"
    ? [
        { id: "true", name: t("yes") },
        { id: "false", name: t("no") },
      ]
    : options;
}

export function QuestionRuleFields({ question, rule }: { question: Scored; rule?: RuleView }) {
  const { t } = useTranslation("rating");
  const decimal = useDecimal();
  const options = useScoredOptions(question);
  const kind = ruleKindOf[question.type] ?? "options";
  const definition = rule?.definition;

  return (
    <>
      {kind === "options" ? (
        <fieldset className="grid max-h-[45dvh] min-w-0 grid-cols-[minmax(0,1fr)_6rem] items-center gap-2 overflow-y-auto p-0.5">
          <legend className="mb-1 text-sm font-medium">{t("rule.pointsByOption")}</legend>
          {options.map(({ id, name }) => (
            <div key={id} className="contents">
              <span aria-hidden>{name}</span>
              <NumberCell
                name={`points.${id}`}
                label={name}
                initial={definition?.kind === "options" ? definition.points[id] : undefined}
              />
            </div>
          ))}
        </fieldset>
      ) : (
        <BandRows kind={kind} bands={definition && "bands" in definition ? definition.bands : []} />
      )}
      {question.type === "several_of" && (
        <TextField
          name="cap"
          label={t("cap")}
          hint={t("rule.capHint")}
          initial={decimal(rule?.cap)}
          inputMode="decimal"
        />
      )}
      <TranslatedField name="names" label={t("rule.name")} hint={t("rule.nameHint")} initial={rule?.names} />
    </>
  );
}

/** There are always spare rows, and clearing a row removes its band. */
function BandRows({ kind, bands }: { kind: "bands" | "age"; bands: Band[] }) {
  const { t } = useTranslation("rating");
  const [rowCount, setRowCount] = useState(bands.length + 3);
  const fromLabel = t(`rule.fromColumn.${kind}`);
  return (
    <fieldset className="grid min-w-0 grid-cols-2 items-start gap-2">
      <legend className="mb-2 text-xs text-muted-foreground">{t("rule.bandsHint")}</legend>
      <span aria-hidden className="font-medium">
        {fromLabel}
      </span>
      <span aria-hidden className="font-medium">
        {t("rule.points")}
      </span>
      {Array.from({ length: rowCount }, (_unused, row) => (
        <div key={row} onInput={() => setRowCount(Math.max(rowCount, row + 2))} className="contents">
          <NumberCell name={`from.${row}`} label={`${fromLabel} ${row + 1}`} initial={bands[row]?.from} />
          <NumberCell
            name={`points.${row}`}
            label={`${t("rule.points")} ${row + 1}`}
            initial={bands[row]?.points}
          />
        </div>
      ))}
    </fieldset>
  );
}

function NumberCell({ name, label, initial }: { name: string; label: string; initial: number | undefined }) {
  const { typed, control, note } = useField({ name });
  const decimal = useDecimal();
  return (
    <div>
      <Input
        aria-label={label}
        defaultValue={typed?.[0] ?? decimal(initial)}
        autoComplete="off"
        {...control}
      />
      {note}
    </div>
  );
}

export function ConditionRuleFields({ kind, rule }: { kind: "combination" | "gate"; rule?: RuleView }) {
  const { t } = useTranslation("rating");
  const decimal = useDecimal();
  const points = rule?.definition.kind === "combination" ? rule.definition.points : null;
  return (
    <>
      <TranslatedField
        name="names"
        label={t("rule.name")}
        hint={t(`rule.example.${kind}`)}
        initial={rule?.names}
      />
      {kind === "combination" && (
        <TextField name="points" label={t("rule.points")} initial={decimal(points)} required />
      )}
    </>
  );
}
