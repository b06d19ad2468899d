import { useState, type FormEvent } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { DayField } from "~/components/form/day-field";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, ChoicesField, SelectField, TextareaField, TextField } from "~/components/form/fields";
import { Form, SubmitButton, useFormState } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { ContactChooser } from "~/features/contacts/components/contact-chooser";
import { parseDay } from "~/platform/days";
import { instantIn, parseTime } from "~/platform/wall-clock";
import { useActor, useRootData } from "~/shell/root-data";
import type { getMeetingForm } from "../meeting-form.server";
import { wordDate, wordTime } from "../wording";
import { useMinuteOptions } from "./minutes";

type Props = { form: ResultOf<typeof getMeetingForm> };

const lengths = [15, 20, 30, 45, 60, 90, 120, 180, 240, 480];
const warnings = [5, 15, 30, 60, 120, 1440];

/** The route must offer one intent, which saves it. */
export function MeetingForm({ form, cancelTo }: Props & { cancelTo: string }) {
  const { t } = useTranslation(["meetings", "common"]);
  const { userId } = useActor();
  const toOptions = useMinuteOptions();
  const { meeting, contact, colleagues } = form;
  const contactId = contact.chosen?.id;
  const reminderMinutes = meeting ? meeting.reminderMinutes : 15;

  return (
    <Card className="grid grid-cols-1 gap-4 p-4 sm:p-5">
      <ContactChooser {...contact} label={t("fields.contact")} hint={t("hints.contact")} />
      <Form intent="save" startsAtTop about={contactId ? { contactId } : {}}>
        <TextField name="title" label={t("fields.title")} initial={meeting?.title} required />
        <WhenFields form={form} />
        <FieldRow>
          <TextField name="place" label={t("fields.place")} initial={meeting?.place} />
          <TextField
            name="videoUrl"
            type="url"
            label={t("fields.videoUrl")}
            placeholder="https://"
            initial={meeting?.videoUrl}
          />
          <SelectField
            name="hostId"
            label={t("fields.host")}
            options={colleagues}
            initial={meeting?.host.id ?? userId}
          />
          <SelectField
            name="reminderMinutes"
            label={t("fields.reminder")}
            blank={t("noReminder")}
            options={toOptions(warnings, reminderMinutes).map(({ id, name }) => ({
              id,
              name: t("before", { length: name }),
            }))}
            initial={reminderMinutes}
          />
        </FieldRow>
        {/* With every box unticked the list must still be sent, or it would be left as it was. */}
        <input type="hidden" name="attendeeIds" value="" />
        {colleagues.length > 1 && (
          <ChoicesField
            type="checkbox"
            name="attendeeIds"
            label={t("fields.attendees")}
            hint={contactId && t("hints.attendees")}
            options={colleagues}
            initial={meeting?.attendees.map(({ id }) => id)}
            isInColumns
          />
        )}
        <TextareaField
          name="agenda"
          label={t("fields.agenda")}
          hint={contactId && t("hints.agenda")}
          initial={meeting?.agenda}
        />
        <ClashChoice />
        <div className="flex flex-wrap justify-end gap-2">
          <ButtonLink to={cancelTo} variant="outline">
            {t("common:back")}
          </ButtonLink>
          <SubmitButton>{t(meeting ? "common:save" : "schedule")}</SubmitButton>
        </div>
      </Form>
    </Card>
  );
}

/** With script, it also says what the contact's own clock will show, and warns of a time that has passed. */
function WhenFields({ form: { start, minutes, timeZone, timeZones, contact, contactTimeZone } }: Props) {
  const { t } = useTranslation("meetings");
  const { locale } = useRootData().formats;
  const toOptions = useMinuteOptions();
  const [preview, setPreview] = useState<string | null>(null);
  const [isPast, setIsPast] = useState(false);

  function follow({ target }: FormEvent): void {
    const typed = new FormData((target as HTMLInputElement).form ?? undefined);
    const read = (name: string): string => (typed.get(name) as string | null)?.trim() ?? "";
    const [day, time, theirs] = [parseDay(read("day")), parseTime(read("time")), read("contactTimeZone")];
    const at = day && time ? instantIn(read("timeZone"), day, time) : null;
    setIsPast(at !== null && at.getTime() + Number(read("minutes")) * 60_000 < Date.now());
    if (!at || !theirs || theirs === read("timeZone")) return setPreview(null);
    const clock = { locale, timeZone: theirs };
    setPreview(`${wordDate(clock, at)}, ${wordTime(clock, at)}`);
  }

  return (
    <div onInput={follow} className="grid grid-cols-1 gap-4">
      <div className="grid grid-cols-2 gap-4 max-sm:*:first:col-span-2 sm:grid-cols-3">
        <DayField name="day" label={t("fields.day")} initial={start.day} />
        <TextField name="time" type="time" label={t("fields.time")} initial={start.time} />
        <SelectField
          name="minutes"
          label={t("fields.minutes")}
          options={toOptions(lengths, minutes)}
          initial={minutes}
        />
      </div>
      <FieldRow>
        <SelectField name="timeZone" label={t("fields.timeZone")} options={timeZones} initial={timeZone} />
        {contact.chosen && (
          <SelectField
            key={contact.chosen.id}
            name="contactTimeZone"
            label={t("fields.contactTimeZone")}
            options={timeZones}
            initial={contactTimeZone}
          />
        )}
      </FieldRow>
      <div aria-live="polite" className="grid grid-cols-1 gap-2 empty:hidden">
        {isPast && <Alert tone="warning">{t("isPast")}</Alert>}
        {preview && contact.chosen && (
          <Alert tone="info">{t("forContact", { name: contact.chosen.name, when: preview })}</Alert>
        )}
      </div>
    </div>
  );
}

function ClashChoice() {
  const { t } = useTranslation("meetings");
  const { outcome } = useFormState();
  if (outcome?.failure?.code !== "meetings.clash" && !outcome?.values.despiteClash) return null;
  return (
    <div className="rounded-lg border p-3">
      <CheckboxField name="despiteClash" label={t("clash.accept")} />
    </div>
  );
}
