import { eq, like } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { campaigns } from "~db/schema/campaigns";
import { outreachChannels } from "~db/vocabulary";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { optional, text } from "~/platform/input/fields.server";
import { readAmount, typedNumber } from "~/platform/input/money.server";
import { transact } from "~/platform/transact.server";
import { fold } from "~/platform/words";
import { changeCampaign, needs, oneCampaign, requireDraft, updateCampaign } from "./records.server";

const details = { name: text(120), channel: z.enum(outreachChannels), cost: optional(typedNumber) };

/** It goes on posters and in posts, so it reads as the name does. */
async function chooseCode(tx: Transaction, name: string): Promise<string> {
  const stem = (fold(name).match(/[a-z0-9]+/g) ?? ["c"]).slice(0, 5).join("-").slice(0, 50);
  const alike = await tx
    .select({ code: campaigns.code })
    .from(campaigns)
    .where(like(campaigns.code, `${stem}%`));
  let code = stem;
  for (let count = 2; alike.some((each) => each.code === code); count++) code = `${stem}-${count}`;
  return code;
}

export const createCampaign = defineOperation({
  needs,
  input: z.object(details),

  run: (context, { name, channel, cost }) =>
    transact(context.db, async (tx) => {
      const { firm, actor, now } = context;
      await lockName(tx, "campaign codes");
      const values = {
        name,
        channel,
        code: await chooseCode(tx, name),
        audience: { list: "customers" },
        perMinute: 60,
        cost: readAmount("cost", cost ?? 0, firm),
        currency: firm.currency,
        createdBy: actor.userId,
        createdAt: now(),
      };
      const { id: campaignId } = only(
        await tx
          .insert(campaigns)
          .values({ ...values, status: "draft" })
          .returning(),
      );
      await recordEvent(tx, context, { type: "campaign.saved", campaignId });
      return { campaignId };
    }),
});

/** The code stays, since published links hold it. The cost is often known only afterwards. */
export const changeDetails = defineOperation({
  needs,
  input: oneCampaign.extend({ ...details, channel: details.channel.optional() }),

  run: (context, { campaignId, name, channel, cost }) =>
    changeCampaign(context, campaignId, async (tx, campaign) => {
      if (channel && channel !== campaign.channel) requireDraft(campaign);
      const notation = { locale: context.firm.locale, currency: campaign.currency };
      await updateCampaign(tx, campaignId, { name, channel, cost: readAmount("cost", cost ?? 0, notation) });
      await recordEvent(tx, context, { type: "campaign.saved", campaignId });
    }),
});

export const deleteCampaign = defineOperation({
  needs,
  input: oneCampaign,

  run: (context, { campaignId }) =>
    changeCampaign(context, campaignId, async (tx, campaign) => {
      requireDraft(campaign);
      await tx.delete(campaigns).where(eq(campaigns.id, campaignId));
      await recordEvent(tx, context, { type: "campaign.deleted", title: campaign.name });
    }),
});
