import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, SelectField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { Badge } from "~/components/ui/badge";
import { WeekFields } from "~/features/firm/components/week-fields";
import { useMinuteOptions } from "~/features/meetings/components/minutes";
import type { getBookingRules } from "../booking-rules.server";

export function BookingSection({ rules, firmHours }: ResultOf<typeof getBookingRules>) {
  const { t } = useTranslation(["calendar", "meetings", "common"]);
  const toOptions = useMinuteOptions();
  const state = (
    <span className="pr-2">
      <Badge tone={rules ? "success" : "neutral"}>{t(rules ? "booking.on" : "booking.off")}</Badge>
    </span>
  );

  return (
    <Section title={t("booking.title")} lead={t("booking.lead")} aside={state}>
      <Form key={JSON.stringify(rules)} intent="saveBooking" className="group grid grid-cols-1 gap-4">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
          <SelectField
            name="slotMinutes"
            label={t("booking.slotMinutes")}
            options={toOptions([15, 20, 30, 45, 60, 90, 120], rules?.slotMinutes)}
            initial={rules?.slotMinutes ?? 30}
          />
          <TextField
            name="noticeHours"
            inputMode="numeric"
            label={t("booking.noticeHours")}
            initial={rules?.noticeHours ?? 12}
          />
          <TextField
            name="horizonDays"
            inputMode="numeric"
            label={t("booking.horizonDays")}
            initial={rules?.horizonDays ?? 30}
          />
        </div>
        <FieldRow>
          <TextField name="place" label={t("meetings:fields.place")} initial={rules?.place} />
          <TextField
            name="videoUrl"
            type="url"
            label={t("meetings:fields.videoUrl")}
            placeholder="https://"
            initial={rules?.videoUrl}
          />
        </FieldRow>
        <CheckboxField name="followsFirm" label={t("booking.followsFirm")} initial={!rules?.hours} />
        <div className="grid grid-cols-1 gap-3 group-has-[[name=followsFirm]:checked]:hidden">
          <p className="text-sm text-muted-foreground">{t("booking.hoursHelp")}</p>
          <WeekFields hours={rules?.hours ?? firmHours} />
        </div>
        <div className="flex flex-wrap justify-end gap-2">
          {rules && <DialogButton dialog="stopBooking">{t("booking.stop")}</DialogButton>}
          <SubmitButton>{t(rules ? "common:save" : "booking.start")}</SubmitButton>
        </div>
      </Form>
      <FormDialog
        name="stopBooking"
        intent="stopBooking"
        title={t("booking.stop")}
        description={t("booking.stopHelp")}
        submit={t("booking.stop")}
        isDestructive
      />
    </Section>
  );
}
