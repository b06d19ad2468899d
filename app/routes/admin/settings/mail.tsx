import { useLoaderData } from "@remix-run/react";
import { Send } from "lucide-react";
import { useTranslation } from "react-i18next";
import { CopyField } from "~/components/copy-field";
import { ActionButton, Actions } from "~/components/form/actions";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Card } from "~/components/ui/card";
import { FailureAlert } from "~/features/firm/components/failure-alert";
import { MailStatus } from "~/features/firm/components/mail-table";
import { readMail, resendMail } from "~/features/firm/outbox.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "settings", i18n: ["firm"] };

export const loader = loadPage("staff", { mail: readMail });

export const action = submitForm("staff", {
  resend: intent(resendMail, { notice: "firm.resent", goTo: () => "/admin/settings/mail" }),
});

export default function OneMail() {
  const { t } = useTranslation("firm");
  const { mail } = useLoaderData<typeof loader>();
  const lead = (
    <>
      <MailStatus status={mail.status} />
      <span className="min-w-0">{[mail.toName, mail.toAddress].filter(Boolean).join(" · ")}</span>
      <Instant at={mail.at} />
    </>
  );

  return (
    <>
      <PageHeader
        title={mail.subject}
        lead={lead}
        back={{ to: "/admin/settings/mail", label: t("tabs.mail") }}
      >
        {mail.canResend && (
          <Actions about={{ mailId: mail.id }}>
            <ActionButton intent="resend" variant="default" size="default">
              <Send />
              {t("outbox.resend")}
            </ActionButton>
          </Actions>
        )}
      </PageHeader>
      {mail.status === "unknown" && <Alert tone="warning">{t("outbox.unknownHelp")}</Alert>}
      {mail.failure && <FailureAlert {...mail.failure} />}
      <Card className="grid grid-cols-1 gap-4 p-4 sm:p-5">
        {mail.text === null ? (
          <p className="text-muted-foreground">{t("outbox.erased")}</p>
        ) : (
          <p className="whitespace-pre-wrap">{mail.text}</p>
        )}
        {mail.link && (
          <div className="grid grid-cols-1 gap-2 border-t pt-4">
            <CopyField value={mail.link} label={t("outbox.link")} />
            <a href={mail.link} target="_blank" rel="noreferrer" className="min-h-6 justify-self-start link">
              {t("outbox.openLink")}
            </a>
          </div>
        )}
      </Card>
    </>
  );
}
