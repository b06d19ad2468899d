import { and, eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { workflowRuns } from "~db/schema/workflows";
import type { Actor } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { id } from "~/platform/input/fields.server";
import { conflict, found } from "~/platform/refusal";
import { changeWorkflow, needs, oneWorkflow } from "../records.server";
import { stoppedByHand, visibleRuns, wakeRuns, withNotes, type RunRow } from "./records.server";

const oneRun = oneWorkflow.extend({ runId: id });

async function lockRun(tx: Transaction, actor: Actor, workflowId: string, runId: string): Promise<RunRow> {
  const isRun = and(eq(workflowRuns.id, runId), eq(workflowRuns.workflowId, workflowId));
  return found(await tx.select().from(workflowRuns).where(visibleRuns(actor, isRun)).for("update"));
}

/** From the action that failed. If that action has been mended in its place since, the mended one is used. */
export const retryRun = defineOperation({
  needs,
  input: oneRun,

  run: (context, { workflowId, runId }) =>
    changeWorkflow(context, workflowId, async (tx, workflow) => {
      const { status, actions, position } = await lockRun(tx, context.actor, workflowId, runId);
      if (status !== "failed") return;
      if (!workflow.activeSince) throw conflict("workflows.isOff");

      const mended = workflow.actions[position];
      const isMended =
        mended && mended.kind === actions[position]?.kind && workflow.actions.length === actions.length;
      const now = context.now();
      await tx
        .update(workflowRuns)
        .set({
          status: "waiting",
          attempts: 0,
          dueAt: now,
          actions: isMended ? actions.with(position, mended) : actions,
          notes: withNotes({ at: now.toISOString(), code: "retried" }),
        })
        .where(eq(workflowRuns.id, runId));
      await recordEvent(tx, context, { type: "workflow.retried", workflowId });
      await wakeRuns(tx);
    }),
});

/** For one that is waiting, or that failed and is not to be retried. */
export const stopRun = defineOperation({
  needs,
  input: oneRun,

  run: (context, { workflowId, runId }) =>
    changeWorkflow(context, workflowId, async (tx) => {
      const { status } = await lockRun(tx, context.actor, workflowId, runId);
      if (status === "waiting" || status === "failed")
        await tx.update(workflowRuns).set(stoppedByHand(context.now())).where(eq(workflowRuns.id, runId));
    }),
});
