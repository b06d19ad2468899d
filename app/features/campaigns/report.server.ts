/** A campaign's figures, over what the viewer sees. One whose list the viewer could not open is null. */
import { eq, inArray, isNotNull, sql, type SQL } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { contracts } from "~db/schema/contracts";
import { inquiries } from "~db/schema/inquiries";
import { allOf, rowCount } from "~db/sql";
import { can, type Actor, type Need } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { coinOf, divideToCoin, toDecimal } from "~/platform/money";
import { inReasonOrder } from "./audience.server";
import { isContractOf, isInquiryOf, isLeadOf, selectTouched } from "./credit.server";
import { recipients } from "./fates.server";
import { fates, type Fate, type Figure } from "./figures";
import type { CampaignRow } from "./records.server";

export function needsOf(figure: Figure): Need {
  if (figure === "inquiries") return "inquiries:list";
  if (figure === "contracts") return "contracts:list";
  return figure === "replied" ? ["customers:list", "chats:list"] : "customers:list";
}

export function isRecipientIn(
  actor: Actor,
  campaignId: string,
  figure: "audience" | "clicked" | "replied" | Fate,
): SQL {
  const narrowed =
    figure === "clicked"
      ? isNotNull(recipients.clickedAt)
      : figure === "replied"
        ? inArray(recipients.contactId, selectTouched(campaignId, "reply"))
        : figure === "audience"
          ? undefined
          : eq(recipients.fate, figure);
  return allOf(eq(recipients.campaignId, campaignId), visibleTo(actor, recipients.contactId), narrowed);
}

export async function countFates({ db, actor }: Context, campaignId: string) {
  if (!can(actor, needsOf("audience"))) return null;
  const rows = await db
    .select({ fate: recipients.fate, reason: recipients.reason, count: rowCount })
    .from(recipients)
    .where(isRecipientIn(actor, campaignId, "audience"))
    .groupBy(sql`1, 2`);
  const add = (some: typeof rows): number => some.reduce((total, { count }) => total + count, 0);
  const of = (wanted: Fate) => rows.filter(({ fate }) => fate === wanted);
  return {
    audience: add(rows),
    ...(Object.fromEntries(fates.map((fate) => [fate, add(of(fate))])) as Record<Fate, number>),
    leftOut: inReasonOrder(of("skipped")),
    heldByLimit: add(
      of("waiting").filter(({ reason }) => reason === "dailyLimit" || reason === "otherChannel"),
    ),
  };
}

export async function countYield({ db, actor }: Context, campaign: CampaignRow) {
  const { id, cost, currency } = campaign;
  const [leads, won] = await Promise.all([
    can(actor, needsOf("leads")) ? db.$count(contacts, isLeadOf(actor, id)) : null,
    can(actor, needsOf("contracts")) ? db.$count(contracts, isContractOf(actor, id)) : null,
  ]);
  return {
    leads,
    contracts: won,
    cost: toDecimal(cost, currency),
    costPerContract: won ? toDecimal(divideToCoin(cost, BigInt(won), coinOf(currency)), currency) : null,
    currency,
  };
}

export async function countResponses({ db, actor }: Context, campaign: CampaignRow) {
  const countRecipients = (figure: "clicked" | "replied") =>
    campaign.startedAt && can(actor, needsOf(figure))
      ? db.$count(recipients, isRecipientIn(actor, campaign.id, figure))
      : null;
  const [clicked, replied, inquired] = await Promise.all([
    countRecipients("clicked"),
    campaign.channel === "whatsapp" ? countRecipients("replied") : null,
    can(actor, needsOf("inquiries")) ? db.$count(inquiries, isInquiryOf(actor, campaign)) : null,
  ]);
  return { clicked, replied, inquiries: inquired };
}
