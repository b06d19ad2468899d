import { Link, useActionData, useLoaderData } from "@remix-run/react";
import { Send } from "lucide-react";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { ActionButton } from "~/components/form/actions";
import { FieldRow } from "~/components/form/field";
import { ChoicesField, TextareaField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { Form } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { Alert } from "~/components/ui/alert";
import { Card } from "~/components/ui/card";
import type { FormOutcome } from "~/http/form-outcome";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { mailboxPath } from "~/workspace/mailbox/vocabulary";
import { startDraft } from "~/workspace/mailbox/writing/start-draft.server";
import { saveDraft, sendDraft } from "~/workspace/mailbox/writing/write.server";

export const handle: Handle = { title: "mailbox", i18n: ["mailbox"] };

export const loader = loadPage("staff", { draft: startDraft });

const openIn =
  (folder: string) =>
  (_result: unknown, { draftId }: Record<string, unknown>): string =>
    `${mailboxPath}?folder=${folder}&mailId=${String(draftId)}`;

export const action = submitForm("staff", {
  saveDraft: intent(saveDraft, { notice: "mailbox.draftSaved", goTo: openIn("drafts") }),
  sendDraft: intent(sendDraft, { goTo: openIn("sent") }),
});

export default function Compose() {
  const { t } = useTranslation(["mailbox", "common"]);
  const { draft } = useLoaderData<typeof loader>();
  // Each loading draws another id, and a mail must keep its own.
  const [draftId] = useState(useActionData<FormOutcome>()?.values.draftId ?? draft.draftId);
  const list = useId();
  const people = (name: "to" | "cc" | "bcc") => ({
    name,
    list,
    label: t(`compose.${name}`),
    initial: draft[name],
    autoCapitalize: "none",
  });

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        title={t("compose.title")}
        lead={draft.accountAddress && t("compose.from", { address: draft.accountAddress })}
        back={{ to: mailboxPath, label: t("common:titles.mailbox") }}
      />
      {!draft.accountAddress && (
        <Alert tone="info">
          {t("compose.colleaguesOnly")}{" "}
          <Link to={`${mailboxPath}/settings`} className="font-medium underline">
            {t("account.connectYours")}
          </Link>
        </Alert>
      )}
      <Card className="p-4">
        <Form about={{ writes: "mail" }} hasFiles startsAtTop>
          <input type="hidden" name="draftId" value={draftId} />
          <input type="hidden" name="answers" value={draft.answers} />
          <datalist id={list}>
            {draft.colleagues.map((colleague) => (
              <option key={colleague} value={colleague} />
            ))}
          </datalist>
          <TextField {...people("to")} hint={t("compose.toHint")} />
          <FieldRow>
            <TextField {...people("cc")} />
            <TextField {...people("bcc")} />
          </FieldRow>
          <TextField name="subject" label={t("compose.subject")} initial={draft.subject} />
          <TextareaField name="text" label={t("compose.text")} initial={draft.text} rows={12} />
          {draft.attachments.length > 0 && (
            <ChoicesField
              type="checkbox"
              name="kept"
              label={t("attachments")}
              options={draft.attachments}
              initial={draft.attachments.map(({ id }) => id)}
            />
          )}
          <FileField name="files" label={t("compose.attach")} accept="*/*" multiple />
          {/* Saving comes first, so that Enter in a field sends nothing by accident. */}
          <div className="flex flex-wrap justify-end gap-2">
            <ActionButton intent="saveDraft" size="default">
              {t("compose.save")}
            </ActionButton>
            <ActionButton intent="sendDraft" variant="default" size="default">
              <Send />
              {t("compose.send")}
            </ActionButton>
          </div>
        </Form>
      </Card>
    </div>
  );
}
