/** Which replies, inquiries, leads and contracts a campaign is credited with. A figure and its list share each. */
import { and, eq, gt, gte, inArray, isNotNull, lte, ne, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { campaignRecipients, campaigns } from "~db/schema/campaigns";
import { messages } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { contracts } from "~db/schema/contracts";
import { inquiries } from "~db/schema/inquiries";
import { outreach } from "~db/schema/outreach";
import { whatsappNumbers } from "~db/schema/whatsapp";
import { allOf, scalar, subquery } from "~db/sql";
import type { Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import { inquiryVisibleTo } from "~/features/leads/inquiry-reach.server";

/** After this, what a customer writes is more likely about their case. */
const replyTime = sql`interval '3 days'`;
const creditTime = sql`interval '180 days'`;

const named = alias(campaigns, "named");
const promotion = alias(messages, "promotion");
const answer = alias(messages, "answer");

/** A code that was in use before its campaign was made belonged to something else. */
const cameByLink = ({ utm, createdAt }: typeof contacts | typeof inquiries): SQL =>
  allOf(isNotNull(utm), eq(sql`${utm} ->> 'campaign'`, named.code), gte(createdAt, named.createdAt));

const touch = (campaignId: SQLWrapper, contactId: SQLWrapper, at: SQLWrapper, way: "link" | "reply") => ({
  campaignId: sql<string>`${campaignId}`.as("touched_by"),
  contactId: sql<string>`${contactId}`.as("touched"),
  at: sql<string>`${at}`.as("touched_at"),
  way: sql<string>`${sql.raw(`'${way}'`)}`.as("way"),
});

const arrivals = subquery
  .select(touch(named.id, contacts.id, contacts.createdAt, "link"))
  .from(contacts)
  .innerJoin(named, cameByLink(contacts));

const comebacks = subquery
  .select(touch(named.id, inquiries.contactId, inquiries.createdAt, "link"))
  .from(inquiries)
  .innerJoin(named, cameByLink(inquiries))
  .where(isNotNull(inquiries.contactId));

const replies = subquery
  .select(touch(campaignRecipients.campaignId, campaignRecipients.contactId, answer.createdAt, "reply"))
  .from(campaignRecipients)
  .innerJoin(outreach, eq(outreach.id, campaignRecipients.outreachId))
  .innerJoin(promotion, eq(promotion.id, outreach.messageId))
  .innerJoin(whatsappNumbers, eq(whatsappNumbers.chatId, promotion.chatId))
  .innerJoin(answer, and(eq(answer.chatId, promotion.chatId), gt(answer.seq, promotion.seq)))
  .where(
    and(
      inArray(promotion.status, ["sent", "delivered", "read", "unknown"]),
      eq(answer.direction, "inbound"),
      // WhatsApp's times are in whole seconds.
      gte(answer.createdAt, sql`date_trunc('second', ${outreach.at})`),
      lte(answer.createdAt, sql`${outreach.at} + ${replyTime}`),
      sql`${answer.createdAt} is distinct from ${whatsappNumbers.optedOutAt}`,
    ),
  );

/** Each time that a contact came in by a campaign's link, or answered its message with anything but an opt-out. */
const touches = arrivals.unionAll(comebacks).unionAll(replies).as("touches");

export const selectTouched = (campaignId: string, way?: "link" | "reply") =>
  subquery
    .select({ contactId: touches.contactId })
    .from(touches)
    .where(and(eq(touches.campaignId, campaignId), way && eq(touches.way, way)));

export const isInquiryOf = (actor: Actor, { code, createdAt }: typeof campaigns.$inferSelect): SQL =>
  allOf(
    eq(sql`${inquiries.utm} ->> 'campaign'`, code),
    gte(inquiries.createdAt, createdAt),
    ne(inquiries.status, "spam"),
    inquiryVisibleTo(actor),
  );

export const isLeadOf = (actor: Actor, campaignId: string): SQL =>
  allOf(inArray(contacts.id, selectTouched(campaignId, "link")), visibleTo(actor, contacts.id));

/** A contract in force goes to the last campaign that touched its customer before they accepted it, and to no other. */
export function isContractOf(actor: Actor, campaignId: string): SQL {
  const lastToTouch = subquery
    .select({ campaignId: touches.campaignId })
    .from(touches)
    .where(
      and(
        eq(touches.contactId, contracts.contactId),
        sql`${touches.at} between ${contracts.acceptedAt} - ${creditTime} and ${contracts.acceptedAt}`,
      ),
    )
    .orderBy(sql`${touches.at} desc`, sql`${touches.campaignId}`)
    .limit(1);
  return allOf(
    inArray(contracts.status, ["accepted", "completed"]),
    inArray(contracts.contactId, selectTouched(campaignId)),
    eq(scalar(lastToTouch), campaignId),
    visibleTo(actor, contracts.contactId),
  );
}
