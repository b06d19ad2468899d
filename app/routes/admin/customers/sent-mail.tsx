import type { SerializeFrom } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Fact, Facts } from "~/components/facts";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { Card } from "~/components/ui/card";
import { listPathOf } from "~/features/contacts/list-path";
import { MailStatus } from "~/features/firm/components/mail-table";
import { getSentMail } from "~/features/mail-templates/write-to-contact.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle<SerializeFrom<typeof loader>> = {
  title: "contact",
  listedUnder: ({ mail }) => listPathOf(mail.contact),
  i18n: ["mailTemplates", "firm"],
};

export const loader = loadPage("staff", { mail: getSentMail });

export default function SentMail() {
  const { t } = useTranslation("mailTemplates");
  const { mail } = useLoaderData<typeof loader>();
  const lead = (
    <>
      <MailStatus status={mail.status} />
      <Instant at={mail.at} />
    </>
  );

  return (
    <>
      <PageHeader
        title={mail.subject}
        lead={lead}
        back={{ to: `/admin/customers/${mail.contact.id}`, label: mail.contact.name }}
      />
      <Card className="max-w-3xl">
        <Facts>
          <Fact label={t("write.to")}>{mail.toAddress}</Fact>
          <Fact label={t("write.replyTo")}>{mail.replyTo}</Fact>
          <Fact label={t("body")}>{mail.text}</Fact>
        </Facts>
      </Card>
    </>
  );
}
