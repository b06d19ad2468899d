import { useLoaderData } from "@remix-run/react";
import { RotateCcw } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { Form, SubmitButton } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { PreviewCard } from "~/features/mail-templates/components/preview-card";
import { WordingFields } from "~/features/mail-templates/components/wording-fields";
import { previewMail, sendTestMail } from "~/features/mail-templates/preview.server";
import {
  getSystemMail,
  restoreSystemMail,
  rewordSystemMail,
} from "~/features/mail-templates/system-wording.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "emailTemplates", i18n: ["mailTemplates", "editor", "contacts"] };

export const loader = loadPage("staff", { mail: getSystemMail, preview: previewMail });

export const action = submitForm("staff", {
  save: intent(rewordSystemMail, { notice: "common.saved" }),
  restore: intent(restoreSystemMail, { notice: "mailTemplates.restored" }),
  sendTest: intent(sendTestMail, { notice: "mailTemplates.testSent" }),
});

export default function SystemMail() {
  const { t } = useTranslation(["mailTemplates", "common"]);
  const { mail, preview } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader
        title={t(`system.${mail.kind}`)}
        lead={t(mail.isReworded ? "isReworded" : "isStandard")}
        back={{ to: "/admin/email-templates", label: t("common:titles.emailTemplates") }}
      >
        {mail.isReworded && (
          <DialogButton dialog="restore">
            <RotateCcw />
            {t("restore")}
          </DialogButton>
        )}
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[3fr_2fr]">
        {/* Restoring must put the standard text back into the editors. */}
        <Card key={`${mail.kind}:${mail.isReworded}`} className="p-4">
          <Form intent="save" hasFiles>
            <WordingFields {...mail} />
            <SubmitButton className="justify-self-end">{t("saveAndPreview")}</SubmitButton>
          </Form>
        </Card>
        {preview && <PreviewCard {...preview} note={t("preview.added")} />}
      </div>
      <FormDialog
        name="restore"
        intent="restore"
        title={t("restore")}
        description={t("restoreHelp")}
        submit={t("restore")}
        isDestructive
      />
    </>
  );
}
