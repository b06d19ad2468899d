import type { SerializeFrom } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { EditBase } from "~/components/form/edit-base";
import { Form, SubmitButton } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { ContactFields } from "~/features/contacts/components/contact-fields";
import { listCountries } from "~/features/contacts/countries.server";
import { getContactProfile } from "~/features/contacts/get-contact.server";
import { listPathOf } from "~/features/contacts/list-path";
import { updateContact } from "~/features/contacts/update-contact.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle<SerializeFrom<typeof loader>> = {
  title: "editContact",
  listedUnder: ({ contact }) => listPathOf(contact),
  i18n: ["contacts"],
};

export const loader = loadPage("customers:update", { contact: getContactProfile, countries: listCountries });

export const action = submitForm("staff", {
  update: intent(updateContact, { notice: "common.saved", goTo: ({ id }) => `/admin/customers/${id}` }),
});

export default function EditContact() {
  const { t } = useTranslation();
  const { contact, countries } = useLoaderData<typeof loader>();
  const contactPage = `/admin/customers/${contact.id}`;

  return (
    <div className="grid w-full max-w-3xl grid-cols-1 gap-4">
      <PageHeader title={t("titles.editContact")} back={{ to: contactPage, label: contact.name }} />
      <Form key={contact.id} intent="update">
        <EditBase values={contact.details} />
        <ContactFields details={contact.details} countries={countries} />
        <div className="flex justify-end gap-2">
          <ButtonLink to={contactPage} variant="outline">
            {t("cancel")}
          </ButtonLink>
          <SubmitButton>{t("save")}</SubmitButton>
        </div>
      </Form>
    </div>
  );
}
