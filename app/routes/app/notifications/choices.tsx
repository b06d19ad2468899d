import { useLoaderData } from "@remix-run/react";
import { ChoicesPage } from "~/features/notifications/components/choices-page";
import { choiceIntents, choiceQueries } from "~/features/notifications/intents.server";
import { OwnNoticesCard } from "~/features/whatsapp/components/own-notices-card";
import { chooseOwnNotices, getOwnNotices } from "~/features/whatsapp/own-notices.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "notifications", i18n: ["notifications"] };

export const loader = loadPage("portal", { ...choiceQueries, whatsapp: getOwnNotices });

export const action = submitForm("portal", {
  ...choiceIntents,
  chooseWhatsApp: intent(chooseOwnNotices, { notice: "common.saved" }),
});

export default function NotificationChoices() {
  const { whatsapp, ...choices } = useLoaderData<typeof loader>();
  return (
    <>
      <ChoicesPage {...choices} />
      {whatsapp && <OwnNoticesCard {...whatsapp} />}
    </>
  );
}
