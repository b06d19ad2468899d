import { AnswerFilter } from "~/features/answers/components/answer-filter";
import { getAnswerFilter } from "~/features/answers/filter.server";
import { listTags } from "~/features/contacts/list-contacts.server";
import { LeadBoard } from "~/features/leads/components/lead-board";
import { LeadFilters } from "~/features/leads/components/lead-filters";
import { LeadsHeader } from "~/features/leads/components/leads-header";
import { getLeadBoard } from "~/features/leads/get-board.server";
import { listSources } from "~/features/leads/list-leads.server";
import { convertLead, moveLead } from "~/features/leads/move-lead.server";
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
  columns: getLeadBoard,
  views: viewsOf("leads"),
  staff: listStaff,
  sources: listSources,
  tags: listTags,
  answerFilter: ifAllowed(getAnswerFilter),
});

export const action = submitForm("staff", {
  move: intent(moveLead, { notice: "leads.moved" }),
  convert: intent(convertLead, { notice: "leads.converted" }),
  ...viewIntents,
});

export default function LeadsBoard() {
  const page = useLiveData<typeof loader>();
  const { columns, views, answerFilter, ...choices } = page.data;
  useLiveArrivals(page, { columns: ["leads", "assignments"] });
  return (
    <>
      <LeadsHeader />
      <LeadFilters {...choices}>
        <AnswerFilter filter={answerFilter} />
      </LeadFilters>
      <SavedViews list="leads" views={views} />
      <LeadBoard columns={columns} />
    </>
  );
}
