import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Fact, Facts } from "~/components/facts";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { Card } from "~/components/ui/card";
import { getFiledMail, unfileMail } from "~/features/filed-mails/filed-mails.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contact", i18n: ["mailbox"] };

export const loader = loadPage("staff", { mail: getFiledMail });

export const action = submitForm("staff", {
  unfileMail: intent(unfileMail, { goTo: ({ contactId }) => `/admin/customers/${contactId}` }),
});

export default function FiledMail() {
  const { t } = useTranslation(["mailbox", "common"]);
  const { mail } = useLoaderData<typeof loader>();
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4 wrap-anywhere">
      <PageHeader
        title={mail.subject || t("noSubject")}
        lead={<Instant at={mail.date} />}
        back={{ to: `/admin/customers/${mail.contact.id}`, label: mail.contact.name }}
      >
        {useCan()("customers:update") && <DialogButton dialog="unfile">{t("unfile")}</DialogButton>}
      </PageHeader>
      <Card>
        <Facts>
          <Fact label={t("from")}>{mail.from}</Fact>
          <Fact label={t("compose.to")}>{mail.to}</Fact>
          <Fact label={t("compose.text")}>{mail.text}</Fact>
          <Fact label={t("attachmentsLeft")}>{mail.attachmentNames.join("\n")}</Fact>
        </Facts>
      </Card>
      <FormDialog
        name="unfile"
        intent="unfileMail"
        title={t("unfile")}
        description={t("unfileHelp")}
        submit={t("common:remove")}
        isDestructive
      />
    </div>
  );
}
