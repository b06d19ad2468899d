import { UserPlus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Results } from "~/components/list/results";
import { Card } from "~/components/ui/card";
import { AnswerFilter } from "~/features/answers/components/answer-filter";
import { getAnswerFilter } from "~/features/answers/filter.server";
import { bulkIntents } from "~/features/contacts/intents.server";
import { listTags } from "~/features/contacts/list-contacts.server";
import { LeadFilters } from "~/features/leads/components/lead-filters";
import { LeadTable } from "~/features/leads/components/lead-table";
import { LeadsHeader } from "~/features/leads/components/leads-header";
import { listLeads, listSources, listStages } from "~/features/leads/list-leads.server";
import { convertLead } from "~/features/leads/move-lead.server";
import { useLiveArrivals } from "~/features/notifications/components/use-live-news";
import { listStaff } from "~/features/users/staff.server";
import { SavedViews } from "~/features/views/components/saved-views";
import { viewIntents } from "~/features/views/intents.server";
import { viewsOf } from "~/features/views/saved-views.server";
import { intent, submitForm } from "~/http/form.server";
import { ifAllowed, loadPage } from "~/http/page.server";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "leads", i18n: ["leads", "contacts", "modules", "exports"] };

export const loader = loadPage("staff", {
  leads: listLeads,
  views: viewsOf("leads"),
  staff: listStaff,
  stages: listStages,
  sources: listSources,
  tags: listTags,
  answerFilter: ifAllowed(getAnswerFilter),
});

export const action = submitForm("staff", {
  convert: intent(convertLead, { notice: "leads.converted" }),
  ...bulkIntents,
  ...viewIntents,
});

export default function Leads() {
  const { t } = useTranslation("leads");
  const page = useLiveData<typeof loader>();
  const { leads, views, answerFilter, ...choices } = page.data;
  useLiveArrivals(page, { leads: ["leads", "assignments"] });
  return (
    <>
      <LeadsHeader />
      <LeadFilters {...choices}>
        <AnswerFilter filter={answerFilter} />
      </LeadFilters>
      <SavedViews list="leads" views={views} />
      <Card>
        <Results
          page={leads}
          empty={<EmptyState icon={UserPlus} title={t("list.empty")} help={t("list.emptyHelp")} />}
        >
          <LeadTable leads={leads.content} staff={choices.staff} />
        </Results>
      </Card>
    </>
  );
}
