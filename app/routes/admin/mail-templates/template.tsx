import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { TranslatedField } from "~/components/form/translated-field";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { PreviewCard } from "~/features/mail-templates/components/preview-card";
import { WordingFields } from "~/features/mail-templates/components/wording-fields";
import { previewMail, sendTestMail } from "~/features/mail-templates/preview.server";
import { getMailTemplate, saveMailTemplate } from "~/features/mail-templates/templates.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "emailTemplates", i18n: ["mailTemplates", "editor", "contacts"] };

export const loader = loadPage("staff", { template: getMailTemplate, preview: previewMail });

export const action = submitForm("staff", {
  save: intent(saveMailTemplate, {
    notice: "common.saved",
    goTo: (saved, input) => (input.mailTemplateId ? null : `/admin/email-templates/${saved.mailTemplateId}`),
  }),
  sendTest: intent(sendTestMail, { notice: "mailTemplates.testSent" }),
});

export default function MailTemplate() {
  const { t } = useTranslation(["mailTemplates", "common"]);
  const { template, preview } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader
        title={template.name || t("new")}
        lead={t("editHelp")}
        back={{ to: "/admin/email-templates", label: t("common:titles.emailTemplates") }}
      />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[3fr_2fr]">
        <Card key={template.id} className="p-4">
          <Form intent="save" hasFiles>
            <TranslatedField name="names" label={t("name")} hint={t("nameHint")} initial={template.names} />
            <WordingFields {...template} />
            <SubmitButton className="justify-self-end">{t("saveAndPreview")}</SubmitButton>
          </Form>
        </Card>
        {preview && <PreviewCard {...preview} />}
      </div>
    </>
  );
}
