import { useLoaderData } from "@remix-run/react";
import { Merge, Plus, Upload, Users } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { ExportMenu } from "~/components/list/export-menu";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { AnswerFilter } from "~/features/answers/components/answer-filter";
import { getAnswerFilter } from "~/features/answers/filter.server";
import { BulkForm } from "~/features/contacts/components/bulk-form";
import { ContactFilters } from "~/features/contacts/components/contact-filters";
import { ContactTable } from "~/features/contacts/components/contact-table";
import { bulkIntents } from "~/features/contacts/intents.server";
import { listTags } from "~/features/contacts/list-contacts.server";
import { listContactsByAnswers } from "~/features/leads/list-by-answers.server";
import { listGroups, listStaff } from "~/features/users/staff.server";
import { SavedViews } from "~/features/views/components/saved-views";
import { viewIntents } from "~/features/views/intents.server";
import { viewsOf } from "~/features/views/saved-views.server";
import { submitForm } from "~/http/form.server";
import { ifAllowed, loadPage } from "~/http/page.server";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "customers", i18n: ["contacts", "modules", "exports"] };

export const loader = loadPage("staff", {
  contacts: listContactsByAnswers,
  staff: listStaff,
  groups: listGroups,
  tags: listTags,
  answerFilter: ifAllowed(getAnswerFilter),
  views: viewsOf("customers"),
});

export const action = submitForm("staff", { ...bulkIntents, ...viewIntents });

export default function Customers() {
  const { t } = useTranslation(["contacts", "common"]);
  const can = useCan();
  const { contacts, staff, groups, tags, views, answerFilter } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title={t("common:titles.customers")}>
        {can("customers:merge") && (
          <ButtonLink to="duplicates" variant="outline">
            <Merge />
            {t("common:titles.duplicates")}
          </ButtonLink>
        )}
        {can("customers:import") && (
          <ButtonLink to="imports" variant="outline">
            <Upload />
            {t("list.import")}
          </ButtonLink>
        )}
        <ExportMenu list="contacts" />
        {can("customers:create") && (
          <ButtonLink to="new">
            <Plus />
            {t("common:titles.newContact")}
          </ButtonLink>
        )}
      </PageHeader>
      <ContactFilters staff={staff} groups={groups} tags={tags}>
        <AnswerFilter filter={answerFilter} />
      </ContactFilters>
      <SavedViews list="customers" views={views} />
      <Card>
        <Results
          page={contacts}
          empty={<EmptyState icon={Users} title={t("list.empty")} help={t("list.emptyHelp")} />}
        >
          <BulkForm staff={staff}>
            <ContactTable contacts={contacts.content} />
          </BulkForm>
        </Results>
      </Card>
    </>
  );
}
