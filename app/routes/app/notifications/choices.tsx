import { useLoaderData } from "@remix-run/react";
import { ChoicesPage } from "~/features/notifications/components/choices-page";
import { choiceIntents, choiceQueries } from "~/features/notifications/intents.server";
import { submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "notifications", i18n: ["notifications"] };

export const loader = loadPage("portal", choiceQueries);

export const action = submitForm("portal", choiceIntents);

export default function NotificationChoices() {
  return <ChoicesPage {...useLoaderData<typeof loader>()} />;
}
