import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { Section } from "~/components/section";
import { createApiToken, listApiTokens, revokeApiToken } from "~/features/users/account/api-tokens.server";
import { listDevices } from "~/features/users/account/devices.server";
import { getAccount } from "~/features/users/account/get-account.server";
import { accountIntents, avatarIntents } from "~/features/users/account/intents.server";
import { ApiTokensSection } from "~/features/users/components/account/api-tokens-section";
import { AvatarEditor } from "~/features/users/components/account/avatar-editor";
import { DevicesSection } from "~/features/users/components/account/devices-section";
import { NotificationsSection, RegionSection } from "~/features/users/components/account/preferences";
import { SignInSection } from "~/features/users/components/account/sign-in-section";
import { NameFields } from "~/features/users/components/name-fields";
import { getOwnUser, renameSelf } from "~/features/users/profile.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "profile", i18n: ["account", "auth"] };

export const loader = loadPage("staff", {
  user: getOwnUser,
  account: getAccount,
  devices: listDevices,
  tokens: listApiTokens,
});

export const action = submitForm("staff", {
  rename: intent(renameSelf, { notice: "common.saved" }),
  createApiToken: intent(createApiToken, { showWhen: () => true }),
  revokeApiToken: intent(revokeApiToken, { notice: "account.tokenRevoked" }),
  ...avatarIntents,
  ...accountIntents,
});

export default function Profile() {
  const { t } = useTranslation(["account", "common"]);
  const { user, account, devices, tokens } = useLoaderData<typeof loader>();

  return (
    <div className="grid w-full max-w-3xl grid-cols-1 gap-4">
      <PageHeader title={t("common:titles.profile")} lead={t(`common:userTypes.${user.type}`)} />
      <Section title={t("you")}>
        <AvatarEditor user={user} />
        <Form intent="rename">
          <NameFields {...user} />
          <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
        </Form>
      </Section>
      <RegionSection account={account} />
      <SignInSection account={account} />
      <NotificationsSection choicesPage="/admin/notifications/choices" />
      <DevicesSection devices={devices} />
      <ApiTokensSection tokens={tokens} />
    </div>
  );
}
