import type { SerializeFrom } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { MailX, Send } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { SelectField, TextField } from "~/components/form/fields";
import { Form, SubmitButton, useFormState } from "~/components/form/form";
import { RichTextField } from "~/components/form/rich-text-field";
import { Filters, SelectFilter } from "~/components/list/filters";
import { PageHeader } from "~/components/page-header";
import { Alert } from "~/components/ui/alert";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { listPathOf } from "~/features/contacts/list-path";
import { getMailDraft, writeToContact } from "~/features/mail-templates/write-to-contact.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle<SerializeFrom<typeof loader>> = {
  title: "writeMail",
  listedUnder: ({ draft }) => listPathOf(draft.contact),
  i18n: ["mailTemplates", "editor"],
};

export const loader = loadPage("staff", { draft: getMailDraft });

export const action = submitForm("staff", {
  send: intent(writeToContact, {
    notice: "mailTemplates.queued",
    goTo: (_done, { contactId }) => `/admin/customers/${String(contactId)}`,
  }),
});

export default function WriteMail() {
  const { t } = useTranslation(["mailTemplates", "common"]);
  const { draft } = useLoaderData<typeof loader>();
  const { contact, addresses, replyTo, writtenIn, missing } = draft;
  const [parameters] = useSearchParams();

  return (
    <>
      <PageHeader
        title={t("common:titles.writeMail")}
        lead={replyTo && t("write.repliesTo", { address: replyTo })}
        back={{ to: `/admin/customers/${contact.id}`, label: contact.name }}
      />
      {addresses.length === 0 ? (
        <Card>
          <EmptyState icon={MailX} title={t("write.noAddress")} help={t("write.noAddressHelp")} />
        </Card>
      ) : (
        <Card className="grid max-w-3xl grid-cols-1 gap-4 p-4">
          {!draft.hasServer && <Alert tone="warning">{t("write.noServer")}</Alert>}
          {draft.templates.length > 0 && (
            <Filters submit={t("write.useTemplate")} className="flex flex-wrap gap-2 md:*:max-w-none">
              <SelectFilter name="mailTemplateId" label={t("write.template")} options={draft.templates} />
            </Filters>
          )}
          <Form
            key={parameters.get("mailTemplateId")}
            intent="send"
            about={{ writtenIn }}
            hasFiles
            startsAtTop
          >
            <MissingValues names={missing} />
            <SelectField name="to" label={t("write.to")} options={optionsOf(addresses, String)} />
            <TextField
              name="subject"
              label={t("subject")}
              lang={writtenIn}
              initial={draft.subject}
              required
            />
            <RichTextField
              name="body"
              label={t("body")}
              lang={writtenIn}
              initial={draft.body}
              variables={draft.variables}
            />
            <SubmitButton className="justify-self-end">
              <Send />
              {t("write.send")}
            </SubmitButton>
          </Form>
        </Card>
      )}
    </>
  );
}

/** Once the form has been sent, its own answer says what is still missing. */
function MissingValues({ names }: { names: string[] }) {
  const { t } = useTranslation("mailTemplates");
  const { outcome } = useFormState();
  if (outcome || names.length === 0) return null;
  return <Alert tone="warning">{t("errors.unfilled", { names: names.join(", ") })}</Alert>;
}
