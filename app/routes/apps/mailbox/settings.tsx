import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { ChoicesField, TextareaField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { Section } from "~/components/section";
import { optionsOf } from "~/components/ui/input";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { connectAccount, disconnectAccount, getAccount } from "~/workspace/mailbox/account/account.server";
import { AccountForm } from "~/workspace/mailbox/components/account-form";
import { changeSettings, getSettings } from "~/workspace/mailbox/settings.server";
import { mailboxPath, messageLayouts } from "~/workspace/mailbox/vocabulary";

export const handle: Handle = { title: "mailbox", i18n: ["mailbox"] };

export const loader = loadPage("staff", { settings: getSettings, account: getAccount });

export const action = submitForm("staff", {
  changeSettings: intent(changeSettings, { notice: "mailbox.saved" }),
  connectAccount: intent(connectAccount, { notice: "mailbox.connected", goTo: () => mailboxPath }),
  disconnectAccount: intent(disconnectAccount, { notice: "mailbox.disconnected" }),
});

export default function MailboxSettings() {
  const { t } = useTranslation(["mailbox", "common"]);
  const { settings, account } = useLoaderData<typeof loader>();
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader title={t("settings")} back={{ to: mailboxPath, label: t("common:titles.mailbox") }} />
      <AccountForm account={account} />
      <Section title={t("preferences")}>
        <Form intent="changeSettings">
          <ChoicesField
            type="radio"
            name="messageLayout"
            label={t("layout")}
            options={optionsOf(messageLayouts, (layout) => t(`layouts.${layout}`))}
            initial={[settings.messageLayout]}
          />
          <TextareaField name="signature" label={t("signature")} initial={settings.signature} />
          <SubmitButton className="justify-self-start">{t("common:save")}</SubmitButton>
        </Form>
      </Section>
    </div>
  );
}
