import { useLoaderData } from "@remix-run/react";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { HelpPage } from "~/workspace/help-center/components/help-page";
import { showHelp } from "~/workspace/help-center/read-help.server";

export const handle: Handle = { title: "helpCenter", i18n: ["helpCenter"] };

export const loader = loadPage("portal", { help: showHelp });

export default function Help() {
  return <HelpPage {...useLoaderData<typeof loader>().help} />;
}
