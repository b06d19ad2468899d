import { useLoaderData } from "@remix-run/react";
import { EntriesPage } from "~/features/notifications/components/entries-page";
import { entryIntents } from "~/features/notifications/intents.server";
import { showEntries } from "~/features/notifications/list-entries.server";
import { submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "notifications", i18n: ["notifications"] };

export const loader = loadPage("staff", { entries: showEntries });

export const action = submitForm("staff", entryIntents);

export default function Notifications() {
  return <EntriesPage {...useLoaderData<typeof loader>()} />;
}
