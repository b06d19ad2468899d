import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { webhookInbox } from "~db/schema/webhooks";
import { enqueue } from "~/platform/queue/jobs.server";
import { keyOf, type Update } from "./updates.server";

export const takeUpdatesJob = { name: "takeWhatsAppUpdates", payload: z.unknown() };

/** What came of taking an update in. */
export interface Outcome {
  /** Whom it is about, so that erasure finds it. */
  contactId?: string | null;
  /** The id of a message that must come first. */
  awaits?: string;
  /** It was not understood, so its payload stays for a person to read. */
  isKept?: boolean;
}

export const isOurs = eq(webhookInbox.service, "whatsapp");
export const isUnprocessed = and(isOurs, isNull(webhookInbox.processedAt));

/** The problem of an update that is parked until the message that it speaks of has come. */
export const awaiting = (waMessageId: string): string => `awaits:${waMessageId}`;

const batchSize = 1000;

export async function storeUpdates(tx: Transaction, updates: Update[], receivedAt: Date): Promise<void> {
  const rows = updates.map((payload) => ({
    service: "whatsapp",
    dedupeKey: keyOf(payload, receivedAt),
    payload,
    receivedAt,
  }));
  for (let start = 0; start < rows.length; start += batchSize)
    await tx
      .insert(webhookInbox)
      .values(rows.slice(start, start + batchSize))
      .onConflictDoNothing();
  await enqueue(tx, takeUpdatesJob, {});
}

/** For a message that has just got its id. The caller holds WhatsApp's lock. */
export async function releaseParked(tx: Transaction, waMessageId: string): Promise<void> {
  const { count } = await tx
    .update(webhookInbox)
    .set({ problem: null })
    .where(and(isUnprocessed, eq(webhookInbox.problem, awaiting(waMessageId))));
  if (count > 0) await enqueue(tx, takeUpdatesJob, {});
}
