import { and, eq, isNull, sql } from "drizzle-orm";
import { campaignRecipients, campaigns } from "~db/schema/campaigns";
import { definePublicOperation } from "~/access/operation.server";
import { linkValue, utmFields } from "~/features/leads/utm.server";
import { id } from "~/platform/input/fields.server";

/** Answers where to go. A link outlives its campaign, so one that names none still leads to the form. */
export const followLink = definePublicOperation({
  input: utmFields.omit({ utm_campaign: true }).extend({
    code: linkValue(100),
    r: linkValue(100).describe("The recipient whose message held the link"),
    source: linkValue(100),
    category: linkValue(100),
    language: linkValue(10),
  }),

  async run({ db, now }, { code = "", r, ...carried }) {
    const [campaign] = await db
      .update(campaigns)
      .set({ clicks: sql`${campaigns.clicks} + 1` })
      .where(eq(campaigns.code, code.toLowerCase()))
      .returning();
    if (campaign && r) {
      const { id: recipientId, campaignId, clickedAt } = campaignRecipients;
      await db
        .update(campaignRecipients)
        .set({ clickedAt: now() })
        .where(and(eq(recipientId, id.parse(r)), eq(campaignId, campaign.id), isNull(clickedAt)));
    }

    const query = { utm_campaign: campaign?.code, utm_medium: r && campaign?.channel, ...carried };
    const search = new URLSearchParams(
      Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])),
    );
    return search.size > 0 ? `/contact-form?${search.toString()}` : "/contact-form";
  },
});
