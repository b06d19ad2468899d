import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { loadPage } from "~/http/page.server";
import { openVisit } from "~/http/visit.server";
import type { Handle } from "~/shell/root-data";
import { HelpPage } from "~/workspace/help-center/components/help-page";
import { showHelp } from "~/workspace/help-center/read-help.server";

export const handle: Handle = { title: "helpCenter", i18n: ["helpCenter"] };

const load = loadPage("staff", { help: showHelp });

/** A customer reads the same help inside the portal's frame. */
export async function loader(args: LoaderFunctionArgs): ReturnType<typeof load> {
  const { actor } = await openVisit(args, "page");
  if (actor?.kind === "portal") throw redirect(`/app/help${new URL(args.request.url).search}`);
  return load(args);
}

export default function Help() {
  return <HelpPage {...useLoaderData<typeof loader>().help} />;
}
