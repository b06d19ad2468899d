import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { nearingDates } from "~db/vocabulary";
import type { Trigger } from "~db/workflow-definition";
import { FieldGroup, useField } from "~/components/form/field";
import { SelectField, TextField } from "~/components/form/fields";
import { optionsOf } from "~/components/ui/input";
import { capitalize } from "../capitalize";
import type { TriggerForm } from "../editor/get-forms.server";

export function TriggerFields({ form, initial }: { form: TriggerForm; initial?: Trigger }) {
  const { t } = useTranslation("workflows");
  const { typed, note } = useField({ name: "kind" });
  const chosen = typed?.[0] ?? initial?.kind ?? "event";
  const date = initial?.kind === "date" ? initial : undefined;

  return (
    <FieldGroup label={t("editor.when")} note={note}>
      <div className="grid grid-cols-1 divide-y rounded-lg border">
        <Kind kind="event" chosen={chosen}>
          <SelectField
            name="event"
            label={t("fields.event")}
            blank={t("editor.choose")}
            options={form.events}
            initial={initial?.kind === "event" ? initial.event : null}
          />
        </Kind>
        <Kind kind="date" chosen={chosen}>
          <SelectField
            name="date"
            label={t("fields.date")}
            options={optionsOf(nearingDates, (each) => capitalize(t(`dates.${each}`)))}
            initial={date?.date}
          />
          <div className="grid grid-cols-2 items-start gap-3">
            <TextField
              name="distance"
              label={t("fields.distance")}
              inputMode="numeric"
              initial={Math.abs(date?.daysBefore ?? 3)}
            />
            <SelectField
              name="side"
              label={t("fields.side")}
              options={optionsOf(["before", "after"], (side) => t(`fields.${side}`))}
              initial={date && date.daysBefore < 0 ? "after" : "before"}
            />
          </div>
        </Kind>
        <Kind kind="silence" chosen={chosen}>
          <TextField
            name="days"
            label={t("fields.silentDays")}
            hint={t("fields.silentDaysHelp")}
            inputMode="numeric"
            initial={initial?.kind === "silence" ? initial.days : 7}
          />
        </Kind>
        {form.watches.length > 0 && (
          <Kind kind="watch" chosen={chosen}>
            <SelectField
              name="watchId"
              label={t("fields.watch")}
              hint={t("fields.watchHelp")}
              options={form.watches}
              initial={initial?.kind === "watch" ? initial.watchId : null}
            />
          </Kind>
        )}
      </div>
    </FieldGroup>
  );
}

/** The style sheet shows the chosen kind's fields, so no script is needed. */
function Kind({ kind, chosen, children }: { kind: Trigger["kind"]; chosen: string; children: ReactNode }) {
  const { t } = useTranslation("workflows");
  return (
    <div className="group/kind">
      <label className="flex min-h-11 items-center gap-2.5 px-3 text-sm">
        <input
          type="radio"
          name="kind"
          value={kind}
          defaultChecked={kind === chosen}
          className="size-4 shrink-0 accent-primary"
        />
        {t(`triggerKinds.${kind}`)}
      </label>
      <div className="hidden grid-cols-1 gap-3 px-3 pb-3 group-has-[[name=kind]:checked]/kind:grid">
        {children}
      </div>
    </div>
  );
}
