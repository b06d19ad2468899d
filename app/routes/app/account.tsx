import { useLoaderData } from "@remix-run/react";
import { AccountHeader } from "~/features/profile/components/account-header";
import { listDevices } from "~/features/users/account/devices.server";
import { getAccount } from "~/features/users/account/get-account.server";
import { accountIntents } from "~/features/users/account/intents.server";
import { DevicesSection } from "~/features/users/components/account/devices-section";
import { NotificationsSection, RegionSection } from "~/features/users/components/account/preferences";
import { SignInSection } from "~/features/users/components/account/sign-in-section";
import { submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "profile", i18n: ["account", "auth"] };

export const loader = loadPage("portal", { account: getAccount, devices: listDevices });

export const action = submitForm("portal", accountIntents);

export default function Account() {
  const { account, devices } = useLoaderData<typeof loader>();
  return (
    <>
      <AccountHeader />
      <SignInSection account={account} />
      <NotificationsSection choicesPage="/app/notifications/choices" />
      <RegionSection account={account} />
      <DevicesSection devices={devices} />
    </>
  );
}
