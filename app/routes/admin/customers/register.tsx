import type { SerializeFrom } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { listPathOf } from "~/features/contacts/list-path";
import { Registration } from "~/features/rating/components/registration";
import { getRegistration, saveStep } from "~/features/rating/steps.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle<SerializeFrom<typeof loader>> = {
  title: "register",
  listedUnder: ({ registration }) => listPathOf(registration.contact),
  i18n: ["register", "answers"],
};

export const loader = loadPage(["staff", "answers:update"], { registration: getRegistration });

export const action = submitForm("staff", {
  saveStep: intent(saveStep, {
    notice: "common.saved",
    goTo: ({ contactId, next }) =>
      `/admin/customers/${contactId}${next === "result" ? "?tab=answers" : `/register?step=${next}`}`,
  }),
});

export default function RegisterOnBehalf() {
  const { t } = useTranslation(["register", "common"]);
  const { registration } = useLoaderData<typeof loader>();
  const { id, name } = registration.contact;
  const contactPage = `/admin/customers/${id}?tab=answers`;

  return (
    <div className="grid w-full max-w-2xl grid-cols-1 gap-4">
      <PageHeader
        title={t("common:titles.register")}
        lead={t("onBehalf", { name })}
        back={{ to: contactPage, label: name }}
      />
      <Registration registration={registration}>
        <ButtonLink to={contactPage}>{t("common:done")}</ButtonLink>
      </Registration>
    </div>
  );
}
