import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { Dialog, DialogFooter, FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { ChoicesField, TextareaField, TextField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import { Button } from "~/components/ui/button";
import { optionsOf } from "~/components/ui/input";
import type { ChatView } from "~/features/chats/chat-views.server";
import { AssigneeField } from "~/features/team/components/assignee-field";
import type { Candidate } from "~/features/users/staff.server";

interface Props {
  chat: ChatView;
  colleagues: Candidate[];
  /** Those in use on any chat. */
  labels: string[];
}

export function TriageDialogs({ chat, colleagues, labels }: Props) {
  const { t } = useTranslation("inbox");
  return (
    <>
      <FormDialog name="assign" intent="assign" title={t("assign.title")}>
        <AssigneeField
          blank={t("assign.followsStep")}
          candidates={colleagues}
          initial={chat.assignedTo?.id}
        />
        <TextareaField name="note" label={t("assign.note")} hint={t("assign.noteHint")} />
      </FormDialog>

      <Dialog name="snooze" title={t("snooze.title")} description={t("snooze.lead")}>
        <Form intent="snooze" about={{ way: "ready" }} className="grid grid-cols-1 gap-2 sm:grid-cols-3">
          {(["hour", "nextDay", "nextWeek"] as const).map((until) => (
            <Button key={until} name="until" value={until} variant="outline">
              {t(`snooze.${until}`)}
            </Button>
          ))}
        </Form>
        <Form intent="snooze" className="grid grid-cols-1 gap-4 border-t pt-4">
          <FieldRow>
            <DayField name="day" label={t("snooze.day")} />
            <TextField name="time" label={t("snooze.time")} type="time" initial="08:00" />
          </FieldRow>
          <DialogFooter submit={t("snooze.title")} />
        </Form>
      </Dialog>

      <FormDialog name="labels" intent="label" title={t("labels.title")}>
        {labels.length > 0 && (
          <ChoicesField
            type="checkbox"
            name="labels"
            label={t("labels.inUse")}
            options={optionsOf(labels, String)}
            initial={chat.labels}
            isInColumns
          />
        )}
        <TextField name="added" label={t("labels.added")} hint={t("labels.addedHint")} />
      </FormDialog>
    </>
  );
}
