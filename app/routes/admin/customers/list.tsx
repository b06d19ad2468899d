import { useLoaderData } from "@remix-run/react";
import { Plus, Users } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { ContactFilters } from "~/features/contacts/components/contact-filters";
import { ContactTable } from "~/features/contacts/components/contact-table";
import { listContacts, listTags } from "~/features/contacts/list-contacts.server";
import { listGroups, listStaff } from "~/features/users/staff.server";
import { loadPage } from "~/http/page.server";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "customers", i18n: ["contacts"] };

export const loader = loadPage("staff", {
  contacts: listContacts,
  staff: listStaff,
  groups: listGroups,
  tags: listTags,
});

export default function Customers() {
  const { t } = useTranslation(["contacts", "common"]);
  const { contacts, staff, groups, tags } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title={t("common:titles.customers")}>
        {useCan()("customers:create") && (
          <ButtonLink to="new">
            <Plus />
            {t("common:titles.newContact")}
          </ButtonLink>
        )}
      </PageHeader>
      <ContactFilters staff={staff} groups={groups} tags={tags} />
      <Card>
        <Results
          page={contacts}
          empty={<EmptyState icon={Users} title={t("list.empty")} help={t("list.emptyHelp")} />}
        >
          <ContactTable contacts={contacts.content} />
        </Results>
      </Card>
    </>
  );
}
