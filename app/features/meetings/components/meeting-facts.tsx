import { useTranslation } from "react-i18next";
import { meetingOutcomes } from "~db/vocabulary";
import { ContactLink } from "~/components/contact-link";
import { Fact, Facts } from "~/components/facts";
import { ChoicesField, TextareaField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { useCan, useRootData } from "~/shell/root-data";
import type { MeetingView } from "../views.server";
import { wordSpan } from "../wording";
import { useLengthWords } from "./minutes";
import { Words } from "./words";

export function MeetingFacts({ meeting }: { meeting: MeetingView }) {
  const { t } = useTranslation("meetings");
  const { formats } = useRootData();
  const wordLength = useLengthWords();
  const { contact, contactTimeZone, host, attendees, place, videoUrl, reminderMinutes, agenda } = meeting;
  const isElsewhere = contactTimeZone && contactTimeZone !== formats.timeZone;

  return (
    <Card>
      <div className="grid grid-cols-1 items-start max-sm:-space-y-5 sm:grid-cols-2">
        <Facts>
          <Fact label={t("fields.when")}>
            <Words className="block first-letter:uppercase">{wordSpan(formats, meeting)}</Words>
          </Fact>
          <Fact label={t("fields.contactsTime")}>
            {isElsewhere && (
              <Words className="block first-letter:uppercase">
                {wordSpan({ ...formats, timeZone: contactTimeZone }, meeting)}
              </Words>
            )}
          </Fact>
          <Fact label={t("fields.place")}>{place}</Fact>
          <Fact label={t("fields.videoUrl")}>
            {videoUrl && (
              <a href={videoUrl} target="_blank" rel="noreferrer" className="link break-all">
                {videoUrl}
              </a>
            )}
          </Fact>
        </Facts>
        <Facts>
          <Fact label={t("fields.contact")}>
            {contact && <ContactLink contact={contact} tab="agenda" className="link" />}
          </Fact>
          <Fact label={t("fields.host")}>{host.name}</Fact>
          <Fact label={t("fields.attendees")}>{attendees.map(({ name }) => name).join(", ")}</Fact>
          <Fact label={t("fields.reminder")}>
            {reminderMinutes && t("before", { length: wordLength(reminderMinutes) })}
          </Fact>
        </Facts>
      </div>
      {agenda && (
        <div className="border-t">
          <Facts>
            <Fact label={t("fields.agenda")}>{agenda}</Fact>
          </Facts>
        </div>
      )}
    </Card>
  );
}

/** Offered once the meeting has begun. */
export function OutcomeSection({ meeting: { status, outcomeNote, isFrozen } }: { meeting: MeetingView }) {
  const { t } = useTranslation(["meetings", "common"]);
  const canChange = useCan()("meetings:update") && !isFrozen;
  if (status === "scheduled" || status === "cancelled" || (!canChange && !outcomeNote)) return null;

  return (
    <Section title={t("outcome.title")}>
      {canChange ? (
        <Form intent="recordOutcome">
          <ChoicesField
            type="radio"
            name="outcome"
            label={t("outcome.question")}
            options={optionsOf(meetingOutcomes, (outcome) => t(`statuses.${outcome}`))}
            initial={[status]}
            isInColumns
          />
          <TextareaField
            name="outcomeNote"
            label={t("outcome.note")}
            hint={t("outcome.noteHint")}
            initial={outcomeNote}
          />
          <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
        </Form>
      ) : (
        <p className="whitespace-pre-line">{outcomeNote}</p>
      )}
    </Section>
  );
}
