/** An audience is one of the two lists of contacts with its filters, as they stand in that list's address. */
import { and, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { rowCount, subquery } from "~db/sql";
import { authorize } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { answerFilter, matchAnswers } from "~/features/answers/filter.server";
import { contactFilters, matchFilters } from "~/features/contacts/list-contacts.server";
import { loadStages } from "~/features/contacts/pipeline.server";
import { leadFilters, matchLeads } from "~/features/leads/list-leads.server";
import { matchKeyFor, obstacleFor } from "~/features/outreach/obstacles.server";
import { obstacles, type Channel, type Obstacle } from "~/features/outreach/reasons";
import { recordEvent } from "~/platform/events/record.server";
import { found, Refusal } from "~/platform/refusal";
import { audienceLists } from "./figures";
import {
  changeCampaign,
  needs,
  oneCampaign,
  requireDraft,
  selectCampaign,
  updateCampaign,
  type CampaignRow,
} from "./records.server";

const customerFilters = contactFilters.extend(answerFilter);

export const audienceFields = z.object({
  list: z.enum(audienceLists),
  ...customerFilters.shape,
  ...leadFilters.shape,
});

type Audience = CampaignRow["audience"];

/** Keeps the filters that the list has. "Me" is spelt out, since a colleague may be the one to launch it. */
function toAudience({ actor }: Context, input: z.output<typeof audienceFields>): Audience {
  const { shape } = input.list === "leads" ? leadFilters : customerFilters;
  const filters = { ...input, ...(input.assignedTo === "me" && { assignedTo: actor.userId }) };
  const kept = Object.entries(filters).filter(([name, value]) => value && (name === "list" || name in shape));
  return Object.fromEntries(kept) as Audience;
}

async function matchAudience(context: Context, audience: Audience): Promise<SQL | undefined> {
  authorize(context.actor, "customers:list");
  const filters = audienceFields.parse(audience);
  if (filters.list === "leads") return matchLeads(context, await loadStages(context), filters);
  return and(await matchFilters(context, filters), await matchAnswers(context, filters));
}

/** Null for someone who may not use those filters, such as one on answers. */
export async function selectAudience(
  context: Context,
  { audience, channel }: { audience: Audience; channel: Channel },
) {
  try {
    return forecast(await matchAudience(context, audience), channel);
  } catch (error) {
    if (error instanceof Refusal && error.status === 403) return null;
    throw error;
  }
}

/** Everyone in it, with why they would be left out. Of those who share an address, the oldest file gets it. */
function forecast(where: SQL | undefined, channel: Channel) {
  const judged = subquery
    .select({
      contactId: contacts.id,
      name: contacts.name,
      nameKey: contacts.nameKey,
      matchKey: sql<string | null>`${matchKeyFor[channel]}`.as("destination"),
      obstacle: obstacleFor(channel, "promotion").as("obstacle"),
    })
    .from(contacts)
    .where(where)
    .as("judged");
  const { contactId, name, nameKey, matchKey, obstacle } = judged;
  const place = sql`row_number() over (partition by ${matchKey}, ${obstacle} order by ${contactId})`;
  const reason = sql<Obstacle | null>`coalesce(${obstacle}, case when ${place} > 1 then 'sharedAddress' end)`;
  return subquery
    .select({ contactId, name, nameKey, matchKey, reason: reason.as("reason") })
    .from(judged)
    .as("forecast");
}

export const inReasonOrder = (rows: { reason: string | null; count: number }[]) =>
  obstacles.flatMap((reason) =>
    rows.filter((row) => row.reason === reason).map(({ count }) => ({ reason, count })),
  );

export async function countAudience(context: Context, campaign: { audience: Audience; channel: Channel }) {
  const people = await selectAudience(context, campaign);
  if (!people) return null;
  const rows = await context.db
    .select({ reason: people.reason, count: rowCount })
    .from(people)
    .groupBy(sql`1`);
  return {
    total: rows.reduce((total, { count }) => total + count, 0),
    reachable: rows.find(({ reason }) => reason === null)?.count ?? 0,
    leftOut: inReasonOrder(rows),
  };
}

/** What some filters would give, before they are kept. */
export const tryAudience = defineOperation({
  needs: [needs, "customers:list"],
  input: oneCampaign.extend(audienceFields.shape),

  async run(context, input) {
    const { id, name, channel, status } = found(await selectCampaign(context.db, input.campaignId));
    const count = await countAudience(context, { audience: toAudience(context, input), channel });
    return { id, name, isDraft: status === "draft", list: input.list, count };
  },
});

export const chooseAudience = defineOperation({
  needs: [needs, "customers:list"],
  input: tryAudience.input,

  run: (context, { campaignId, ...input }) =>
    changeCampaign(context, campaignId, async (tx, campaign) => {
      requireDraft(campaign);
      const audience = toAudience(context, input);
      await matchAudience({ ...context, db: tx }, audience);
      await updateCampaign(tx, campaignId, { audience });
      await recordEvent(tx, context, { type: "campaign.saved", campaignId });
      return { campaignId };
    }),
});
