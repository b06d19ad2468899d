import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { DayField } from "~/components/form/day-field";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { SelectField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { RemoveButton } from "~/components/form/remove-button";
import { CalendarDay } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import type { listComingHolidays } from "../holidays.server";
import { FormSection, Section, type Settings } from "./section";
import { WeekFields } from "./week-fields";

export function HoursSection({ settings: { businessHours } }: { settings: Settings }) {
  const { t } = useTranslation("firm");
  return (
    <FormSection intent="saveHours" saved={businessHours} title={t("hours.title")} help={t("hours.help")}>
      <WeekFields hours={businessHours} />
    </FormSection>
  );
}

export function RemindersSection({ settings: { reminderDays } }: { settings: Settings }) {
  const { t } = useTranslation("firm");
  return (
    <FormSection
      intent="saveReminderDays"
      saved={reminderDays}
      title={t("reminders.title")}
      help={t("reminders.help")}
    >
      <TextField
        name="reminderDays"
        label={t("fields.reminderDays")}
        hint={t("reminders.hint")}
        initial={reminderDays.join(", ")}
      />
    </FormSection>
  );
}

type HolidaysProps = ResultOf<typeof listComingHolidays> & { country: string | null };

export function HolidaysSection({ country, countries, coming }: HolidaysProps) {
  const { t } = useTranslation(["firm", "common"]);
  return (
    <Section title={t("holidays.title")} help={t("holidays.help")}>
      <Form intent="saveHolidayCountry" className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
        <SelectField
          name="holidayCountry"
          label={t("fields.holidayCountry")}
          blank={t("holidays.noCountry")}
          options={countries}
          initial={country}
        />
        <SubmitButton>{t("common:save")}</SubmitButton>
      </Form>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-medium">{t("holidays.coming")}</h3>
        <DialogButton dialog="addHoliday" size="sm">
          <Plus />
          {t("holidays.add")}
        </DialogButton>
      </div>
      <ul className="divide-y rounded-lg border">
        {coming.map(({ day, name, isOwn }) => (
          <li key={[day, name, isOwn].join()} className="flex min-h-9 items-center gap-3 pl-3">
            <span className="text-muted-foreground tabular-nums">
              <CalendarDay day={day} />
            </span>
            <span className="flex min-w-0 grow flex-wrap items-center gap-x-2 py-1.5">
              <span className="min-w-0">{name}</span>
              {isOwn && <Badge tone="accent">{t("holidays.own")}</Badge>}
            </span>
            {isOwn && (
              <RemoveButton
                intent="removeHoliday"
                about={{ day }}
                title={t("common:removeNamed", { name })}
              />
            )}
          </li>
        ))}
        {coming.length === 0 && <li className="p-3 text-muted-foreground">{t("holidays.none")}</li>}
      </ul>
      <FormDialog name="addHoliday" intent="addHoliday" title={t("holidays.add")}>
        <DayField name="day" label={t("holidays.day")} />
        <TextField name="name" label={t("holidays.name")} required />
      </FormDialog>
    </Section>
  );
}
