import { createWorkflow, saveAction, saveCondition } from "~/features/workflows/editor/edit-workflow.server";
import { getWorkflow } from "~/features/workflows/get-workflows.server";
import { advanceRuns } from "~/features/workflows/runs/advance.server";
import { listRuns } from "~/features/workflows/runs/history.server";
import { startOnDates } from "~/features/workflows/runs/start-runs.server";
import { switchOn } from "~/features/workflows/switch-workflow.server";
import { getRuntime } from "~/platform/runtime.server";
import { clock } from "./clock";
import { drainPendingEvents } from "./worker";

/** Calls one of the editor's commands as its form would. */
export const edit = async (command, user, { workflowId }, fields = {}) =>
  command(user, { workflowId, revision: (await getWorkflow(user, { workflowId })).revision, ...fields });

export const on = (event) => ({ kind: "event", event });

export async function aDraftWorkflow(user, trigger, actions, conditions = []) {
  const workflow = await createWorkflow(user, { names: { en: "Routine" }, ...trigger });
  for (const [subject, operator, value] of conditions)
    await edit(saveCondition, user, workflow, { subject, operator, value });
  for (const action of actions) await edit(saveAction, user, workflow, action);
  return workflow;
}

export async function aWorkflow(user, ...definition) {
  const workflow = await aDraftWorkflow(user, ...definition);
  await edit(switchOn, user, workflow);
  return workflow;
}

/** Does what the worker would, for more rounds than any chain here is long. */
export async function settle(daysLater = 0) {
  clock.advanceDays(daysLater);
  await startOnDates.run(getRuntime());
  for (let round = 0; round < 4; round++) {
    await drainPendingEvents();
    await advanceRuns.run(getRuntime());
  }
}

/** Each run, oldest first, as its status and then its results. */
export const historyOf = async (user, workflow) =>
  (await listRuns(user, workflow)).content
    .reverse()
    .map(({ status, notes }) => [status, ...notes.map(({ result }) => result)]);
