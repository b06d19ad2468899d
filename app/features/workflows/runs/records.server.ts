import { and, eq, isNull, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { workflowRuns } from "~db/schema/workflows";
import { allOf } from "~db/sql";
import type { RunNote } from "~db/workflow-definition";
import type { Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import { enqueue } from "~/platform/queue/jobs.server";

export type RunRow = typeof workflowRuns.$inferSelect;

export const advanceRunsJob = { name: "advanceRuns", payload: z.unknown() };

export const wakeRuns = (tx: Transaction): Promise<void> =>
  enqueue(tx, advanceRunsJob, {}, { key: advanceRunsJob.name });

export const visibleRuns = (actor: Actor, where?: SQL): SQL =>
  allOf(sql`(${or(isNull(workflowRuns.contactId), visibleTo(actor, workflowRuns.contactId))})`, where);

/** Appended in the database, since a run may be written about while it is being advanced. */
export const withNotes = (...notes: RunNote[]): SQL =>
  sql`${workflowRuns.notes} || ${JSON.stringify(notes)}::text::jsonb`;

export const stoppedByHand = (at: Date) =>
  ({
    status: "stopped",
    dueAt: null,
    notes: withNotes({ at: at.toISOString(), code: "stoppedByHand" }),
  }) as const;

export async function stopWaitingRuns(tx: Transaction, workflowId: string, at: Date): Promise<void> {
  await tx
    .update(workflowRuns)
    .set(stoppedByHand(at))
    .where(and(eq(workflowRuns.workflowId, workflowId), eq(workflowRuns.status, "waiting")));
}
