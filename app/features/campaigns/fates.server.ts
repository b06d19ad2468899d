/** What became of each recipient, read from their mail or their message, so that no copy of it can go stale. */
import { eq, sql } from "drizzle-orm";
import { campaignRecipients } from "~db/schema/campaigns";
import { messages } from "~db/schema/chats";
import { mails } from "~db/schema/mails";
import { outreach } from "~db/schema/outreach";
import { subquery } from "~db/sql";
import type { Delay, Obstacle } from "~/features/outreach/reasons";
import type { Fate } from "./figures";

const delivery = sql`coalesce(${mails.status}, ${messages.status})`;

const fate = sql<Fate>`case
  when ${campaignRecipients.status} <> 'queued' then ${campaignRecipients.status}
  when ${outreach.withheldFor} is not null then 'skipped'
  when ${delivery} in ('queued', 'pending', 'sending') then 'waiting'
  when ${delivery} in ('failed', 'unsent') then 'failed'
  when ${delivery} = 'unknown' then 'unknown'
  else 'sent' end`;

const reason = sql<Obstacle | Delay | null>`coalesce(${outreach.withheldFor}, ${campaignRecipients.reason})`;

export const recipients = subquery
  .select({
    id: campaignRecipients.id,
    campaignId: campaignRecipients.campaignId,
    contactId: campaignRecipients.contactId,
    status: campaignRecipients.status,
    clickedAt: campaignRecipients.clickedAt,
    dueAt: campaignRecipients.dueAt,
    leftAt: outreach.at,
    lastError: mails.lastError,
    failureCode: messages.failureCode,
    chatId: messages.chatId,
    fate: fate.as("fate"),
    reason: reason.as("why"),
  })
  .from(campaignRecipients)
  .leftJoin(outreach, eq(outreach.id, campaignRecipients.outreachId))
  .leftJoin(mails, eq(mails.id, outreach.mailId))
  .leftJoin(messages, eq(messages.id, outreach.messageId))
  .as("recipients");
