import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { flag } from "~/platform/input/fields.server";
import { conflict } from "~/platform/refusal";
import { loadChoices } from "./choices.server";
import { listProblems } from "./problems.server";
import { changeWorkflow, needs, oneWorkflow, revisionOf, updateWorkflow } from "./records.server";
import { stopWaitingRuns, wakeRuns } from "./runs/records.server";

/** Whoever switches it on owns it. `revision` is of what they read before they did. */
export const switchOn = defineOperation({
  needs,
  input: oneWorkflow.extend({ revision: z.string(), dropsWaiting: flag }),

  async run(context, { workflowId, revision, dropsWaiting }) {
    const choices = await loadChoices(context);
    await changeWorkflow(context, workflowId, async (tx, workflow) => {
      if (revision !== revisionOf(workflow)) throw conflict("workflows.changed");
      if (workflow.activeSince) return;
      const [problem] = listProblems(context, choices, workflow);
      if (problem) throw conflict("workflows.notReady", { values: { problem } });

      if (dropsWaiting) await stopWaitingRuns(tx, workflowId, context.now());
      await updateWorkflow(tx, workflowId, { activeSince: context.now(), ownerId: context.actor.userId });
      await recordEvent(tx, context, { type: "workflow.switchedOn", workflowId });
      await wakeRuns(tx);
    });
  },
});

/** Its waiting runs are held until it is switched on again. */
export const switchOff = defineOperation({
  needs,
  input: oneWorkflow,

  run: (context, { workflowId }) =>
    changeWorkflow(context, workflowId, async (tx, { activeSince }) => {
      if (!activeSince) return;
      await updateWorkflow(tx, workflowId, { activeSince: null });
      await recordEvent(tx, context, { type: "workflow.switchedOff", workflowId });
    }),
});

export const deleteWorkflow = defineOperation({
  needs,
  input: oneWorkflow,

  run: (context, { workflowId }) =>
    changeWorkflow(context, workflowId, async (tx) => {
      await stopWaitingRuns(tx, workflowId, context.now());
      await updateWorkflow(tx, workflowId, { activeSince: null, deletedAt: context.now() });
      await recordEvent(tx, context, { type: "workflow.deleted", workflowId });
    }),
});
