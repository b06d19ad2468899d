import { useLoaderData, useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { ContactFields } from "~/features/contacts/components/contact-fields";
import { DuplicateWarning } from "~/features/contacts/components/duplicate-warning";
import { listCountries } from "~/features/contacts/countries.server";
import { createContactUnlessDuplicate } from "~/features/contacts/create-contact.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "newContact", i18n: ["contacts"] };

export const loader = loadPage("customers:create", { countries: listCountries });

export const action = submitForm("staff", {
  create: intent(createContactUnlessDuplicate, {
    showWhen: ({ created }) => !created,
    notice: "contacts.created",
    goTo: ({ created }) => created && `/admin/customers/${created.id}`,
  }),
});

export default function NewContact() {
  const { t } = useTranslation();
  const { countries } = useLoaderData<typeof loader>();
  const isLead = useSearchParams()[0].get("type") === "lead";
  const list = isLead ? "leads" : "customers";

  return (
    <div className="grid w-full max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        title={t("titles.newContact")}
        back={{ to: `/admin/${list}`, label: t(`titles.${list}`) }}
      />
      <Form intent="create">
        <ContactFields countries={countries} type={isLead ? "lead" : "customer"} />
        <div className="flex justify-end gap-2">
          <ButtonLink to={`/admin/${list}`} variant="outline">
            {t("cancel")}
          </ButtonLink>
          <SubmitButton>{t("save")}</SubmitButton>
        </div>
        <DuplicateWarning />
      </Form>
    </div>
  );
}
