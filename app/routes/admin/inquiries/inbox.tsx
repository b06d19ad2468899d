import { ExternalLink, Inbox } from "lucide-react";
import { useTranslation } from "react-i18next";
import { inquiryStatuses } from "~db/vocabulary";
import { EmptyState } from "~/components/empty-state";
import { AssigneeFilter } from "~/components/list/assignee-filter";
import { ExportMenu } from "~/components/list/export-menu";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { InquiryTable } from "~/features/inquiries/components/inquiry-table";
import { listInquiries } from "~/features/inquiries/list-inquiries.server";
import { listSources } from "~/features/leads/list-leads.server";
import { useLiveArrivals } from "~/features/notifications/components/use-live-news";
import { listStaff } from "~/features/users/staff.server";
import { loadPage } from "~/http/page.server";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "leadInquiries", i18n: ["inquiries", "contacts", "exports"] };

export const loader = loadPage("staff", { inquiries: listInquiries, staff: listStaff, sources: listSources });

export default function InquiryInbox() {
  const { t } = useTranslation(["inquiries", "contacts", "common"]);
  const page = useLiveData<typeof loader>();
  const { inquiries, staff, sources } = page.data;
  const statuses = optionsOf(inquiryStatuses, (status) => t(`statuses.${status}`));
  useLiveArrivals(page, { inquiries: ["leads", "assignments"] });

  return (
    <>
      <PageHeader title={t("common:titles.leadInquiries")}>
        <ExportMenu list="inquiries" />
        <ButtonLink to="/contact-form" target="_blank" variant="outline">
          <ExternalLink />
          {t("openForm")}
        </ButtonLink>
      </PageHeader>
      <Filters>
        <SearchFilter label={t("search")} />
        <SelectFilter name="status" label={t("status")} blank={t("open")} options={statuses} />
        <AssigneeFilter staff={staff} />
        <SelectFilter name="sourceId" label={t("contacts:pipeline.source")} options={sources} />
      </Filters>
      <Card>
        <Results
          page={inquiries}
          empty={<EmptyState icon={Inbox} title={t("empty")} help={t("emptyHelp")} />}
        >
          <InquiryTable inquiries={inquiries.content} />
        </Results>
      </Card>
    </>
  );
}
