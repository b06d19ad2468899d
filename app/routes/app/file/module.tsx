import { useLoaderData } from "@remix-run/react";
import { ConsentRequest } from "~/features/consents/components/consent-request";
import { getMissingConsent, giveConsent } from "~/features/consents/own-consents.server";
import { ModulePart } from "~/features/modules/components/module-part";
import { getModulePart } from "~/features/modules/get-answers.server";
import { partIntents } from "~/features/modules/intents.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "myFile", i18n: ["modules", "answers", "consents"] };

export const loader = loadPage("portal", { page: getModulePart, missingConsent: getMissingConsent });

export const action = submitForm("portal", { ...partIntents("portal"), giveConsent: intent(giveConsent) });

export default function OwnModule() {
  const { page, missingConsent } = useLoaderData<typeof loader>();
  return (
    <ModulePart side="portal" page={page} gate={missingConsent && <ConsentRequest text={missingConsent} />} />
  );
}
