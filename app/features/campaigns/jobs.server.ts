import { lte } from "drizzle-orm";
import { z } from "zod";
import { campaigns } from "~db/schema/campaigns";
import { visitAsSystem } from "~/access/operation.server";
import { defineJob, type Job } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { advance } from "./advance.server";
import { advanceJob, lockCampaign, wakeCampaign } from "./records.server";

const advanceCampaign = defineJob({
  ...advanceJob,

  async run(services, { campaignId }) {
    const visit = await visitAsSystem(services);
    await transact(services.db, async (tx) => {
      const [campaign] = await lockCampaign(tx, campaignId);
      if (campaign) await advance(tx, { ...visit, db: tx }, campaign);
    });
  },
});

/** For those whose time has come. */
export const sweepCampaigns = defineJob({
  name: "sweepCampaigns",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run({ db, now }) {
    const due = await db.select({ id: campaigns.id }).from(campaigns).where(lte(campaigns.dueAt, now()));
    for (const { id } of due) await db.transaction((tx) => wakeCampaign(tx, id));
  },
});

export const campaignJobs: Job[] = [advanceCampaign, sweepCampaigns];
