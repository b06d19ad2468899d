import { and, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { only, type Database, type Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { campaignRecipients, campaigns } from "~db/schema/campaigns";
import type { Context } from "~/access/operation.server";
import { id } from "~/platform/input/fields.server";
import { enqueue } from "~/platform/queue/jobs.server";
import { conflict, found } from "~/platform/refusal";
import type { Settings } from "~/platform/settings.server";
import { transact } from "~/platform/transact.server";

export type CampaignRow = typeof campaigns.$inferSelect;

export const needs = "campaigns:manage";
export const oneCampaign = z.object({ campaignId: id });

export const selectCampaign = (db: Database, campaignId: string) =>
  db.select().from(campaigns).where(eq(campaigns.id, campaignId));

/** Not on its row, or whoever follows the link would wait for a batch to be written. */
export async function lockCampaign(tx: Transaction, campaignId: string): Promise<CampaignRow[]> {
  await lockName(tx, `campaign ${campaignId}`);
  return selectCampaign(tx, campaignId);
}

export function changeCampaign<Result>(
  { db }: Context,
  campaignId: string,
  change: (tx: Transaction, campaign: CampaignRow) => Promise<Result>,
): Promise<Result> {
  return transact(db, async (tx) => change(tx, found(await lockCampaign(tx, campaignId))));
}

export const updateCampaign = async (tx: Transaction, campaignId: string, changes: Partial<CampaignRow>) =>
  only(await tx.update(campaigns).set(changes).where(eq(campaigns.id, campaignId)).returning());

export function requireDraft({ status }: CampaignRow): void {
  if (status !== "draft") throw conflict("campaigns.launched");
}

export const isWaitingIn = (campaignId: string): SQL | undefined =>
  and(eq(campaignRecipients.campaignId, campaignId), eq(campaignRecipients.status, "waiting"));

/** With a recipient, following it is counted as theirs. */
export const linkOf = ({ appUrl }: Settings, { code }: CampaignRow, recipientId?: string): string =>
  `${appUrl}/go/${code}${recipientId ? `?r=${recipientId}` : ""}`;

export const advanceJob = { name: "advanceCampaign", payload: z.object({ campaignId: z.uuid() }) };

/** A turn that is set for later has no key, or resuming at a faster pace would have to wait for it. */
export const wakeCampaign = (tx: Transaction, campaignId: string, runAt?: Date): Promise<void> =>
  enqueue(tx, advanceJob, { campaignId }, runAt ? { runAt } : { key: `campaign:${campaignId}` });
