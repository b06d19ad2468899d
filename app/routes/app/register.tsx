import { useLoaderData } from "@remix-run/react";
import { MessageSquare } from "lucide-react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { ConsentRequest } from "~/features/consents/components/consent-request";
import { getMissingConsent, giveConsent } from "~/features/consents/own-consents.server";
import { Registration } from "~/features/rating/components/registration";
import { getRegistration, saveStep } from "~/features/rating/steps.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "register", i18n: ["register", "answers", "consents"] };

export const loader = loadPage("portal", {
  registration: getRegistration,
  missingConsent: getMissingConsent,
});

export const action = submitForm("portal", {
  saveStep: intent(saveStep, { goTo: ({ next }) => `/register?step=${next}` }),
  giveConsent: intent(giveConsent),
});

export default function Register() {
  const { t } = useTranslation(["register", "common"]);
  const { registration, missingConsent } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t("common:titles.register")} />
      <Registration
        registration={registration}
        gate={missingConsent && <ConsentRequest text={missingConsent} />}
      >
        <ButtonLink to="/app/chat" size="lg">
          <MessageSquare />
          {t("talkToUs")}
        </ButtonLink>
      </Registration>
    </>
  );
}
