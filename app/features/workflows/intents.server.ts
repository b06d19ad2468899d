import { intent } from "~/http/form.server";
import { renameWorkflow } from "./editor/edit-workflow.server";
import { deleteWorkflow, switchOff, switchOn } from "./switch-workflow.server";

/** What the header above each of a workflow's tabs can ask for. */
export const headerIntents = {
  switchOn: intent(switchOn, { notice: "workflows.switchedOn" }),
  switchOff: intent(switchOff, { notice: "workflows.switchedOff" }),
  renameWorkflow: intent(renameWorkflow),
  deleteWorkflow: intent(deleteWorkflow, { notice: "workflows.deleted", goTo: () => "/admin/workflows" }),
};
