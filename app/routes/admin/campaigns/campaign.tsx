import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { usePolling } from "~/components/use-polling";
import { CampaignDialogs, Controls, Holdup } from "~/features/campaigns/components/controls";
import { MessageSection } from "~/features/campaigns/components/message-section";
import {
  AudienceSection,
  DeliverySection,
  ResultsSection,
} from "~/features/campaigns/components/report-sections";
import { CampaignStatus } from "~/features/campaigns/components/status";
import {
  cancelCampaign,
  launchCampaign,
  pauseCampaign,
  resumeCampaign,
  retryFailed,
} from "~/features/campaigns/control.server";
import { changeDetails, deleteCampaign } from "~/features/campaigns/drafts.server";
import { getCampaign } from "~/features/campaigns/get-campaign.server";
import { chooseTemplate, fillSlots } from "~/features/campaigns/message.server";
import { sendTest } from "~/features/campaigns/send-test.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "campaigns", i18n: ["campaigns", "outreach", "whatsapp"] };

export const loader = loadPage("staff", { campaign: getCampaign });

export const action = submitForm("staff", {
  changeDetails: intent(changeDetails),
  chooseTemplate: intent(chooseTemplate),
  fillSlots: intent(fillSlots, { notice: "campaigns.saved" }),
  sendTest: intent(sendTest, { notice: "campaigns.testSent" }),
  launch: intent(launchCampaign),
  pause: intent(pauseCampaign),
  resume: intent(resumeCampaign),
  retry: intent(retryFailed),
  cancel: intent(cancelCampaign),
  delete: intent(deleteCampaign, { goTo: () => "/admin/campaigns" }),
});

const column = "grid grid-cols-1 gap-4";

export default function Campaign() {
  const { t } = useTranslation(["campaigns", "common"]);
  const { campaign } = useLoaderData<typeof loader>();
  usePolling(["sending", "scheduled"].includes(campaign.status), campaign.waitsUntil ? 60_000 : 3000);
  const lead = (
    <>
      <CampaignStatus status={campaign.status} />
      {t(`channels.${campaign.channel}`)}
      {campaign.status !== "draft" && (
        <span>
          · <Instant at={campaign.at} />
        </span>
      )}
    </>
  );
  const [audience, message, results] = [
    <AudienceSection key="audience" campaign={campaign} />,
    <MessageSection key="message" campaign={campaign} />,
    <ResultsSection key="results" campaign={campaign} />,
  ];

  return (
    <>
      <PageHeader
        title={campaign.name}
        lead={lead}
        back={{ to: "/admin/campaigns", label: t("common:titles.campaigns") }}
      >
        <Controls campaign={campaign} />
      </PageHeader>
      <Holdup campaign={campaign} />
      <div className={`${column} items-start lg:grid-cols-2`}>
        <div className={column}>
          <DeliverySection campaign={campaign} />
          {campaign.hasStarted ? results : [audience, message]}
        </div>
        <div className={column}>{campaign.hasStarted ? [audience, message] : results}</div>
      </div>
      <CampaignDialogs campaign={campaign} />
    </>
  );
}
