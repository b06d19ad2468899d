/** Launching a campaign, and stopping and starting it again. */
import { and, eq, inArray } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { campaignRecipients } from "~db/schema/campaigns";
import { defineOperation, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { wakeMailLane } from "~/features/outreach/send-mails.server";
import { recordEvent } from "~/platform/events/record.server";
import { day, optional, wholeNumber } from "~/platform/input/fields.server";
import { requireInstant, time } from "~/platform/input/moments.server";
import { conflict, forbidden, invalidField } from "~/platform/refusal";
import { countAudience } from "./audience.server";
import { recipients } from "./fates.server";
import { requireContent } from "./message.server";
import {
  changeCampaign,
  isWaitingIn,
  needs,
  oneCampaign,
  requireDraft,
  updateCampaign,
  wakeCampaign,
  type CampaignRow,
} from "./records.server";

const perMinute = wholeNumber(1, 6000);

function readStart({ firm, now }: Context, startsOn?: string | null, startsAt?: string | null): Date {
  if (!startsOn && !startsAt) return now();
  if (!startsOn || !startsAt) throw invalidField(startsOn ? "startsAt" : "startsOn", "campaigns.dayAndTime");
  const start = requireInstant(firm.timeZone, startsOn, startsAt, "startsAt");
  if (start < now()) throw invalidField("startsOn", "campaigns.inThePast");
  return start;
}

export const launchCampaign = defineOperation({
  needs: [needs, "customers:list"],
  input: oneCampaign.extend({ startsOn: optional(day), startsAt: optional(time), perMinute }),

  run: (context, { campaignId, ...input }) =>
    changeCampaign(context, campaignId, async (tx, campaign) => {
      requireDraft(campaign);
      const startsAt = readStart(context, input.startsOn, input.startsAt);
      const content = await requireContent({ ...context, db: tx }, campaign);
      const count = await countAudience({ ...context, db: tx }, campaign);
      if (!count) throw forbidden();
      if (count.reachable === 0) throw conflict("campaigns.nobody");

      await updateCampaign(tx, campaignId, {
        status: "scheduled",
        wording: content.channel === "email" ? content.wording : null,
        perMinute: input.perMinute,
        startsAt,
        dueAt: startsAt,
        launchedBy: context.actor.userId,
      });
      await recordEvent(tx, context, { type: "campaign.launched", campaignId });
      await wakeCampaign(tx, campaignId);
    }),
});

export const pauseCampaign = defineOperation({
  needs,
  input: oneCampaign,

  run: (context, { campaignId }) =>
    changeCampaign(context, campaignId, async (tx, { status }) => {
      if (status === "paused") return;
      if (status !== "sending") throw conflict("campaigns.notSending");
      await updateCampaign(tx, campaignId, { status: "paused", dueAt: null });
      await recordEvent(tx, context, { type: "campaign.paused", campaignId });
    }),
});

/** `startsAt` moves, so that the failures which paused it are not held against it again. */
async function goOn(
  tx: Transaction,
  context: Context,
  campaign: CampaignRow,
  changes: Partial<CampaignRow> = {},
) {
  await requireContent({ ...context, db: tx }, campaign);
  const now = context.now();
  await updateCampaign(tx, campaign.id, {
    ...(campaign.startedAt
      ? { status: "sending" }
      : { status: "scheduled", launchedBy: context.actor.userId }),
    startsAt: now,
    dueAt: now,
    finishedAt: null,
    trouble: null,
    ...changes,
  });
  await recordEvent(tx, context, { type: "campaign.resumed", campaignId: campaign.id });
  await wakeCampaign(tx, campaign.id);
  await wakeMailLane(tx);
}

export const resumeCampaign = defineOperation({
  needs: [needs, "customers:list"],
  input: oneCampaign.extend({ perMinute: perMinute.optional() }),

  run: (context, { campaignId, ...changes }) =>
    changeCampaign(context, campaignId, async (tx, campaign) => {
      if (campaign.status === "sending" || campaign.status === "scheduled") return;
      if (campaign.status !== "paused") throw conflict("campaigns.notSending");
      await goOn(tx, context, campaign, changes);
    }),
});

/** Only what surely did not arrive. */
export const retryFailed = defineOperation({
  needs: [needs, "customers:list"],
  input: oneCampaign,

  run: (context, { campaignId }) =>
    changeCampaign(context, campaignId, async (tx, campaign) => {
      if (campaign.status === "cancelled") throw conflict("campaigns.notSending");
      const isFailed = and(eq(recipients.campaignId, campaignId), eq(recipients.fate, "failed"));
      const failed = tx
        .select({ id: recipients.id })
        .from(recipients)
        .where(and(isFailed, visibleTo(context.actor, recipients.contactId)));
      const { count } = await tx
        .update(campaignRecipients)
        .set({ status: "waiting", outreachId: null, reason: null, dueAt: null })
        .where(inArray(campaignRecipients.id, failed));
      if (count > 0 && campaign.status === "done") await goOn(tx, context, campaign);
    }),
});

/** One that has not started becomes a draft again. */
export const cancelCampaign = defineOperation({
  needs,
  input: oneCampaign,

  run: (context, { campaignId }) =>
    changeCampaign(context, campaignId, async (tx, { status, startedAt }) => {
      if (status === "draft" || status === "cancelled") return;
      if (status === "done") throw conflict("campaigns.notSending");
      const changes: Partial<CampaignRow> = startedAt
        ? { status: "cancelled", finishedAt: context.now() }
        : { status: "draft", wording: null, startsAt: null, launchedBy: null };
      await updateCampaign(tx, campaignId, { ...changes, dueAt: null, trouble: null });
      await tx
        .update(campaignRecipients)
        .set({ status: "skipped", reason: "cancelled", dueAt: null })
        .where(isWaitingIn(campaignId));
      await recordEvent(tx, context, { type: "campaign.cancelled", campaignId });
      await wakeMailLane(tx);
    }),
});
