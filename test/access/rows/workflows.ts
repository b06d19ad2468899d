import { workflowRuns } from "~db/schema/workflows";
import { getWorkflow } from "~/features/workflows/get-workflows.server";
import { db } from "../../support/people";
import { aDraftWorkflow, on } from "../../support/workflows";
import { administrators } from "../answers";

const tag = { kind: "tag", tag: "new" };

export async function prepare({ actors: { admin } }) {
  const trigger = on("contact.created");
  const workflow = await aDraftWorkflow(admin, trigger, [tag], [["type", "is", "lead"]]);
  const run = { ...workflow, key: "a cause", occasion: {}, trigger, conditions: [], actions: [tag] };
  const [{ id: runId }] = await db
    .insert(workflowRuns)
    .values({ ...run, status: "done", createdAt: admin.now() })
    .returning();
  return { ...workflow, runId, workflowRevision: (await getWorkflow(admin, workflow)).revision };
}

export const pages = {
  "/admin/workflows": administrators,
  "/admin/workflows/new": administrators,
  "/admin/workflows/:workflowId": administrators,
  "/admin/workflows/:workflowId/dry-run": administrators,
  "/admin/workflows/:workflowId/runs": administrators,
};

const editing = (fields) => [administrators, { revision: ":workflowRevision", ...fields }];

const headerForms = {
  switchOn: editing(),
  switchOff: [administrators],
  renameWorkflow: [administrators, { "names.es": "Bienvenida" }],
  deleteWorkflow: [administrators],
};

export const forms = {
  "/admin/workflows/new": {
    createWorkflow: [administrators, { "names.es": "Silencio", kind: "silence", days: "7" }],
  },
  "/admin/workflows/:workflowId": {
    ...headerForms,
    setTrigger: editing({ kind: "silence", days: "7" }),
    saveCondition: editing({ subject: "hasAccount", operator: "is" }),
    removeCondition: editing({ index: "0" }),
    saveAction: editing(tag),
    removeAction: editing({ index: "0" }),
    moveAction: editing({ index: "0", position: "1" }),
  },
  "/admin/workflows/:workflowId/dry-run": headerForms,
  "/admin/workflows/:workflowId/runs": {
    ...headerForms,
    retryRun: [administrators, { runId: ":runId" }],
    stopRun: [administrators, { runId: ":runId" }],
  },
};
