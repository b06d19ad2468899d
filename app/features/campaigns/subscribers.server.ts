import { notify } from "~/features/notifications/notify.server";
import { defineSubscriber, type Subscriber } from "~/platform/events/drain.server";
import { campaignPath } from "./figures";
import { selectCampaign } from "./records.server";

const tellLauncher = defineSubscriber({
  on: ["campaign.finished", "campaign.paused"],

  async react(tx, event) {
    const [campaign] = await selectCampaign(tx, event.campaignId);
    // A pause that someone asked for is no news.
    if (!campaign || event.actorId) return;
    await notify(
      tx,
      { ...event, contactId: null },
      {
        rule: event.type === "campaign.finished" ? "campaignFinished" : "campaignPaused",
        responsibleId: campaign.launchedBy,
        link: campaignPath(campaign.id),
        describe: () => campaign.name,
      },
    );
  },
});

export const campaignSubscribers: Subscriber[] = [tellLauncher];
