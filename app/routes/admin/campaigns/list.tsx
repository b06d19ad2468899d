import { useLoaderData } from "@remix-run/react";
import { Megaphone, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { campaignStatuses } from "~db/vocabulary";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { CampaignTable } from "~/features/campaigns/components/campaign-table";
import { DetailsFields } from "~/features/campaigns/components/details-fields";
import { createCampaign } from "~/features/campaigns/drafts.server";
import { campaignPath } from "~/features/campaigns/figures";
import { listCampaigns } from "~/features/campaigns/get-campaign.server";
import { OutreachTabs } from "~/features/outreach/components/outreach-tabs";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "campaigns", i18n: ["campaigns"] };

export const loader = loadPage("staff", { campaigns: listCampaigns });

export const action = submitForm("staff", {
  create: intent(createCampaign, { goTo: ({ campaignId }) => campaignPath(campaignId) }),
});

export default function Campaigns() {
  const { t } = useTranslation(["campaigns", "common"]);
  const { campaigns } = useLoaderData<typeof loader>();
  const seesAll = useCan()("customers:all");
  return (
    <>
      <PageHeader title={t("common:titles.campaigns")}>
        <DialogButton dialog="new" variant="default">
          <Plus />
          {t("list.new")}
        </DialogButton>
      </PageHeader>
      <OutreachTabs />
      <Filters>
        <SearchFilter label={t("list.search")} />
        <SelectFilter
          name="status"
          label={t("list.status")}
          options={optionsOf(campaignStatuses, (status) => t(`statuses.${status}`))}
        />
      </Filters>
      <Card>
        <Results
          page={campaigns}
          empty={<EmptyState icon={Megaphone} title={t("list.empty")} help={t("list.emptyHelp")} />}
        >
          <CampaignTable campaigns={campaigns.content} />
        </Results>
      </Card>
      {!seesAll && <p className="text-xs text-muted-foreground">{t("results.partial")}</p>}
      <FormDialog name="new" intent="create" title={t("list.new")} submit={t("list.create")}>
        <DetailsFields currency={campaigns.currency} />
      </FormDialog>
    </>
  );
}
