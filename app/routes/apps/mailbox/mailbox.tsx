import { Link, useLoaderData } from "@remix-run/react";
import { PenLine, RefreshCw, Settings } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { Filters, SearchFilter } from "~/components/list/filters";
import { PageHeader } from "~/components/page-header";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { cn } from "~/components/ui/cn";
import { usePolling } from "~/components/use-polling";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { toLocalPath } from "~/platform/local-path";
import type { Handle } from "~/shell/root-data";
import { LabelsDialog } from "~/workspace/labels/components/labels-dialog";
import { labelIntents } from "~/workspace/labels/intents.server";
import { fetchNow } from "~/workspace/mailbox/account/account.server";
import { ColorSelect } from "~/workspace/mailbox/components/label-colors";
import { MailList } from "~/workspace/mailbox/components/mail-list";
import { Places } from "~/workspace/mailbox/components/places";
import { Reader } from "~/workspace/mailbox/components/reader";
import { addToTimeline } from "~/workspace/mailbox/contacts.server";
import { addLabel, changeLabel, mailLabels } from "~/workspace/mailbox/labels.server";
import { deleteMail, emptyFolder, labelMail, markMails } from "~/workspace/mailbox/mails.server";
import { openMailbox } from "~/workspace/mailbox/screen.server";
import { mailboxPath } from "~/workspace/mailbox/vocabulary";
import { sendAgain } from "~/workspace/mailbox/writing/write.server";

export const handle: Handle = { title: "mailbox", i18n: ["mailbox", "workspace"] };

export const loader = loadPage("staff", { mailbox: openMailbox });

export const action = submitForm("staff", {
  markMails: intent(markMails, { goTo: (_result, { back }) => toLocalPath(back) }),
  deleteMail: intent(deleteMail, { goTo: (_result, { back }) => toLocalPath(back) }),
  labelMail: intent(labelMail),
  emptyFolder: intent(emptyFolder),
  sendAgain: intent(sendAgain),
  addToTimeline: intent(addToTimeline, { notice: "mailbox.filed" }),
  fetchNow: intent(fetchNow, { notice: "mailbox.fetched" }),
  ...labelIntents({ ...mailLabels, add: addLabel, rename: changeLabel }),
});

/** While a mail is open. A narrow screen has room for the mail alone. */
const layouts: Partial<Record<string, { both?: string; list: string }>> = {
  right: { both: "xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]", list: "max-xl:hidden" },
  bottom: { list: "max-h-[35dvh] overflow-y-auto max-lg:hidden" },
  none: { list: "hidden" },
};

export default function Mailbox() {
  const { t } = useTranslation(["mailbox", "common"]);
  const { mailbox } = useLoaderData<typeof loader>();
  const { mail, labels, account } = mailbox;
  const layout = mail && layouts[mailbox.messageLayout];
  const isFirstFetch = account !== null && !account.checkedAt && !account.problem;
  usePolling(isFirstFetch || mailbox.lines.some(({ isLeaving }) => isLeaving), 2000);

  return (
    <>
      <PageHeader title={t("common:titles.mailbox")} lead={isFirstFetch ? t("fetching") : account?.address}>
        {account && (
          <Form intent="fetchNow" failsAsToast>
            <SubmitButton variant="outline">
              <RefreshCw />
              {t("fetch")}
            </SubmitButton>
          </Form>
        )}
        <ButtonLink to={`${mailboxPath}/settings`} variant="outline">
          <Settings />
          {t("settings")}
        </ButtonLink>
        <ButtonLink to={`${mailboxPath}/compose`}>
          <PenLine />
          {t("write")}
        </ButtonLink>
      </PageHeader>
      {account?.problem && (
        <Alert tone="danger">
          {account.problem}{" "}
          <Link to={`${mailboxPath}/settings`} className="font-medium underline">
            {t("account.review")}
          </Link>
        </Alert>
      )}
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[11.5rem_minmax(0,1fr)]">
        <div className={cn(mail && "max-lg:hidden")}>
          <Places folders={mailbox.folders} labels={labels} />
        </div>
        <div className={cn("grid grid-cols-1 items-start gap-3", layout?.both)}>
          <div className={cn("grid grid-cols-1 gap-3", layout?.list)}>
            <Filters keeps={[]}>
              <SearchFilter label={t("search")} />
            </Filters>
            <Card>
              <MailList mailbox={mailbox} />
            </Card>
          </div>
          {mail && (
            <Card>
              <Reader key={mail.id} mail={mail} labels={labels} />
            </Card>
          )}
        </div>
      </div>
      <LabelsDialog labels={labels} besideTitle={(label) => <ColorSelect label={label} />} />
    </>
  );
}
