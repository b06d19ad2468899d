import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { campaigns } from "~db/schema/campaigns";
import { holdsText } from "~db/sql";
import { campaignStatuses } from "~db/vocabulary";
import { can } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { findClosure, readRules } from "~/features/outreach/timing.server";
import { anyText, optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { paginate } from "~/platform/paging/paginate.server";
import { found } from "~/platform/refusal";
import { countAudience } from "./audience.server";
import { describeAudience } from "./describe-audience.server";
import { recipients } from "./fates.server";
import { troubles } from "./figures";
import { describeMail, describeWhatsApp, readContent } from "./message.server";
import { linkOf, needs, oneCampaign, selectCampaign, type CampaignRow } from "./records.server";
import { countFates, countResponses, countYield, isRecipientIn, needsOf } from "./report.server";

const summarize = ({ id, name, status, channel, startsAt, startedAt, createdAt }: CampaignRow) => ({
  id,
  name,
  status,
  channel,
  hasStarted: startedAt !== null,
  at: (startedAt ?? startsAt ?? createdAt).toISOString(),
});

export const listCampaigns = defineOperation({
  needs,
  input: z.object({ ...pagingFields, q: optional(anyText(200)), status: optional(z.enum(campaignStatuses)) }),

  async run(context, { q, status, ...paging }) {
    const { db, actor } = context;
    const where = and(
      q ? holdsText(campaigns.name, q) : undefined,
      status ? eq(campaigns.status, status) : undefined,
    );
    const page = await paginate(db, {
      paging,
      order: { key: campaigns.createdAt, id: campaigns.id, descending: true },
      select: (within) => db.select().from(campaigns).where(and(where, within)),
      placeOf: (row) => [row.createdAt, row.id],
    });
    const rows = page.content.map(async (campaign) => ({
      ...summarize(campaign),
      ...(await countYield(context, campaign)),
      sent:
        campaign.startedAt && can(actor, needsOf("sent"))
          ? await db.$count(recipients, isRecipientIn(actor, campaign.id, "sent"))
          : null,
    }));
    return { ...page, content: await Promise.all(rows), currency: context.firm.currency };
  },
});

/** When the permitted hours next begin, if it is those that it waits for, or would if launched now. */
async function findWait(
  { db, firm, now }: Context,
  { status, startsAt }: CampaignRow,
): Promise<string | null> {
  if (status === "done" || status === "cancelled") return null;
  const from = startsAt && startsAt > now() ? startsAt : now();
  return (await findClosure(await readRules(db), firm, from))?.until.toISOString() ?? null;
}

export const getCampaign = defineOperation({
  needs,
  input: oneCampaign,

  async run(context, { campaignId }) {
    const campaign = found(await selectCampaign(context.db, campaignId));
    const { status, channel, audience, startedAt, finishedAt, perMinute, clicks } = campaign;
    const { list = "customers", ...filters } = audience;
    const hindrance = status === "draft" ? await readContent(context, campaign) : campaign.trouble;
    return {
      ...summarize(campaign),
      perMinute,
      finishedAt: finishedAt?.toISOString() ?? null,
      waitsUntil: await findWait(context, campaign),
      trouble: troubles.find((each) => each === hindrance) ?? null,
      link: linkOf(context.settings, campaign),
      clicks,
      audience: {
        list,
        query: new URLSearchParams(filters).toString(),
        words: await describeAudience(context, campaign),
      },
      forecast: startedAt ? null : await countAudience(context, campaign),
      fates: startedAt ? await countFates(context, campaignId) : null,
      results: { ...(await countResponses(context, campaign)), ...(await countYield(context, campaign)) },
      mail: channel === "email" ? await describeMail(context, campaign) : null,
      whatsapp: channel === "whatsapp" ? await describeWhatsApp(context, campaign) : null,
    };
  },
});
