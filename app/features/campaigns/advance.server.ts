/**
 * Moves a campaign on by one batch. A recipient leaves `waiting` in the transaction that queues their message, so
 * a crash repeats nobody and forgets nobody.
 */
import { and, desc, eq, exists, gte, inArray, isNull, lte, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Transaction } from "~db/client.server";
import { campaignRecipients } from "~db/schema/campaigns";
import { messages } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { mails } from "~db/schema/mails";
import { outreach } from "~db/schema/outreach";
import { users } from "~db/schema/users";
import { subquery } from "~db/sql";
import { can } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import type { Visit } from "~/access/operation.server";
import { matchKeyFor } from "~/features/outreach/obstacles.server";
import { reachOutToMany, type Content, type Outcome } from "~/features/outreach/reach-out.server";
import { findClosure, readRules } from "~/features/outreach/timing.server";
import { minutesFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { selectAudience } from "./audience.server";
import { recipients } from "./fates.server";
import type { Trouble } from "./figures";
import { readContent } from "./message.server";
import { isWaitingIn, linkOf, needs, updateCampaign, wakeCampaign, type CampaignRow } from "./records.server";

/** A WhatsApp message is a job of its own, behind which a sign-in mail would have to wait. */
const ceilings = { email: { batch: 200, underWay: 1000 }, whatsapp: { batch: 20, underWay: 40 } };
const batchesPerMinute = 6;
const failuresInARow = 20;

/** Fixes who is in it, as its launcher sees them now. Answers whether the launcher still may. */
async function start(tx: Transaction, visit: Visit, campaign: CampaignRow): Promise<boolean> {
  const [actor] = campaign.launchedBy ? await listActors(tx, eq(users.id, campaign.launchedBy)) : [];
  const people = actor && can(actor, needs) && (await selectAudience({ ...visit, actor }, campaign));
  if (!people) return false;

  const { contactId, matchKey, reason } = people;
  const status = sql`case when ${reason} is null then 'waiting' else 'skipped' end`;
  await tx.execute(sql`insert into ${campaignRecipients} (id, campaign_id, contact_id, match_key, reason, status)
    ${subquery
      .select({
        id: sql`gen_random_uuid()`,
        campaignId: sql`${campaign.id}::uuid`,
        contactId,
        matchKey,
        reason,
        status,
      })
      .from(people)
      .getSQL()}`);
  await updateCampaign(tx, campaign.id, { status: "sending", startedAt: visit.now() });
  return true;
}

/** Such as when the mail server refuses the password. Going on would only spend the rest of the audience. */
async function keepsFailing(tx: Transaction, { id, startsAt }: CampaignRow): Promise<boolean> {
  const latest = await tx
    .select({ fate: recipients.fate })
    .from(recipients)
    .where(
      and(
        eq(recipients.campaignId, id),
        eq(recipients.status, "queued"),
        inArray(recipients.fate, ["sent", "failed"]),
        startsAt ? gte(recipients.leftAt, startsAt) : undefined,
      ),
    )
    .orderBy(desc(recipients.id))
    .limit(failuresInARow);
  return latest.filter(({ fate }) => fate === "failed").length === failuresInARow;
}

/** When each of its messages that have not yet left is due to. */
function listUnderWay(tx: Transaction, { id, channel }: CampaignRow) {
  const isLeaving =
    channel === "email"
      ? inArray(
          outreach.mailId,
          subquery
            .select({ id: mails.id })
            .from(mails)
            .where(inArray(mails.status, ["queued", "sending"])),
        )
      : inArray(
          outreach.messageId,
          subquery
            .select({ id: messages.id })
            .from(messages)
            .where(inArray(messages.status, ["pending", "sending"])),
        );
  return tx
    .select({ at: outreach.at })
    .from(outreach)
    .innerJoin(campaignRecipients, eq(campaignRecipients.outreachId, outreach.id))
    .where(and(isLeaving, eq(campaignRecipients.campaignId, id)));
}

function listNext(tx: Transaction, { id, channel }: CampaignRow, now: Date, size: number) {
  const earlier = alias(campaignRecipients, "earlier");
  const matchKey = matchKeyFor[channel];
  // An address may have changed since the start, to one that has had its copy.
  const hasCopy = exists(
    subquery
      .select({ id: earlier.id })
      .from(earlier)
      .where(and(eq(earlier.campaignId, id), eq(earlier.matchKey, matchKey), eq(earlier.status, "queued"))),
  );
  const next = tx
    .select({ id: campaignRecipients.id, contactId: campaignRecipients.contactId })
    .from(campaignRecipients)
    .where(and(isWaitingIn(id), or(isNull(campaignRecipients.dueAt), lte(campaignRecipients.dueAt, now))))
    .orderBy(campaignRecipients.id)
    .limit(size)
    .as("next");
  return tx
    .select({ id: next.id, contactId: next.contactId, matchKey, hasCopy: hasCopy.mapWith(Boolean) })
    .from(next)
    .innerJoin(contacts, eq(contacts.id, next.contactId));
}

function toColumns(outcome: Outcome) {
  if (outcome.status === "queued") return { status: "queued", outreach_id: outcome.outreachId };
  if (outcome.status === "later") return { status: "waiting", reason: outcome.reason, due_at: outcome.until };
  return { status: "skipped", reason: outcome.reason };
}

/** Answers how many it looked at. */
async function queueBatch(
  tx: Transaction,
  visit: Visit,
  campaign: CampaignRow,
  content: Content,
  size: number,
) {
  const batch = await listNext(tx, campaign, visit.now(), size);
  if (batch.length === 0) return 0;
  const fresh = batch.filter(({ hasCopy }) => !hasCopy);
  const outcomes = await reachOutToMany(
    tx,
    visit,
    { purpose: "promotion", content },
    fresh.map(({ id, contactId }) => ({
      contactId,
      variables: { "campaign.link": linkOf(visit.settings, campaign, id) },
    })),
  );

  const rows = batch.map((recipient) => ({
    id: recipient.id,
    match_key: recipient.matchKey,
    ...toColumns(outcomes[fresh.indexOf(recipient)] ?? { status: "refused", reason: "sharedAddress" }),
  }));
  await tx.execute(sql`update ${campaignRecipients} set status = given.status, reason = given.reason,
      match_key = given.match_key, due_at = given.due_at, outreach_id = given.outreach_id
    from json_to_recordset(${JSON.stringify(rows)}::text::json)
      as given (id uuid, status text, reason text, match_key text, due_at timestamptz, outreach_id uuid)
    where ${campaignRecipients.id} = given.id`);
  return batch.length;
}

async function pauseFor(tx: Transaction, visit: Visit, campaignId: string, trouble: Trouble): Promise<void> {
  await updateCampaign(tx, campaignId, { status: "paused", trouble, dueAt: null });
  await recordEvent(tx, visit, { type: "campaign.paused", campaignId });
}

/** When it returns without a next turn, the sweep of every minute brings one. */
export async function advance(tx: Transaction, visit: Visit, campaign: CampaignRow): Promise<void> {
  const { id: campaignId, perMinute, dueAt } = campaign;
  const now = visit.now();
  if (!dueAt || dueAt > now) return;

  const underWay = await listUnderWay(tx, campaign);
  const [waiting] = await tx
    .select({ id: campaignRecipients.id })
    .from(campaignRecipients)
    .where(isWaitingIn(campaignId))
    .limit(1);
  if (campaign.startedAt && !waiting && underWay.length === 0) {
    await updateCampaign(tx, campaignId, { status: "done", finishedAt: now, dueAt: null });
    await recordEvent(tx, visit, { type: "campaign.finished", campaignId });
    return;
  }

  if (await findClosure(await readRules(tx), visit.firm, now)) return;
  const content = await readContent(visit, campaign);
  if (typeof content === "string") return pauseFor(tx, visit, campaignId, content);
  if (!campaign.startedAt && !(await start(tx, visit, campaign)))
    return pauseFor(tx, visit, campaignId, "launcher");
  if (waiting && (await keepsFailing(tx, campaign))) return pauseFor(tx, visit, campaignId, "failures");

  // Little is let pile up, so that a server that was down does not get it all at once.
  const ceiling = ceilings[campaign.channel];
  const room = Math.min(Math.max(perMinute, failuresInARow), ceiling.underWay) - underWay.length;
  const size = Math.min(Math.ceil(perMinute / batchesPerMinute), ceiling.batch, room);
  const taken = size > 0 ? await queueBatch(tx, visit, campaign, content, size) : 0;
  // Until its own next look, Postgres may take these tables for empty, and make plans that run for minutes.
  if (!campaign.startedAt) await tx.execute(sql`analyze ${campaignRecipients}, ${outreach}, ${mails}`);
  if (taken === 0 && underWay.every(({ at }) => at > now)) return;

  const next = minutesFrom(now, taken > 0 ? taken / perMinute : 1 / 60);
  await updateCampaign(tx, campaignId, { dueAt: next });
  await wakeCampaign(tx, campaignId, next);
}
