import type { SerializeFrom } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { listPathOf } from "~/features/contacts/list-path";
import { ModulePart } from "~/features/modules/components/module-part";
import { getModulePart } from "~/features/modules/get-answers.server";
import { partIntents } from "~/features/modules/intents.server";
import { submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle<SerializeFrom<typeof loader>> = {
  title: "contact",
  listedUnder: ({ page }) => listPathOf(page.contact),
  i18n: ["modules", "answers"],
};

export const loader = loadPage(["staff", "answers:update"], { page: getModulePart });

export const action = submitForm("staff", partIntents("staff"));

export default function ModuleOnBehalf() {
  const { page } = useLoaderData<typeof loader>();
  return (
    <div className="grid w-full max-w-2xl grid-cols-1 gap-4">
      <ModulePart side="staff" page={page} />
    </div>
  );
}
