import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { CopyField } from "~/components/copy-field";
import { FormDialog } from "~/components/form/dialog";
import { Alert } from "~/components/ui/alert";
import { Card, CardHeader } from "~/components/ui/card";
import { ActionChooser, ActionDialog } from "~/features/workflows/components/action-dialog";
import { ConditionDialog } from "~/features/workflows/components/condition-dialog";
import { Definition } from "~/features/workflows/components/definition";
import { TriggerFields } from "~/features/workflows/components/trigger-fields";
import { WorkflowHeader } from "~/features/workflows/components/workflow-header";
import {
  moveAction,
  removeAction,
  removeCondition,
  saveAction,
  saveCondition,
  setTrigger,
} from "~/features/workflows/editor/edit-workflow.server";
import {
  getActionForm,
  getConditionForm,
  getTriggerForm,
} from "~/features/workflows/editor/get-forms.server";
import { getWorkflow } from "~/features/workflows/get-workflows.server";
import { headerIntents } from "~/features/workflows/intents.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "workflows", i18n: ["workflows", "tasks"] };

export const loader = loadPage("staff", {
  workflow: getWorkflow,
  triggerForm: whenShown("dialog", "trigger", getTriggerForm),
  conditionForm: whenShown("dialog", "condition", getConditionForm),
  actionForm: whenShown("dialog", "action", getActionForm),
});

export const action = submitForm("staff", {
  ...headerIntents,
  setTrigger: intent(setTrigger),
  saveCondition: intent(saveCondition),
  removeCondition: intent(removeCondition),
  saveAction: intent(saveAction),
  removeAction: intent(removeAction),
  moveAction: intent(moveAction),
});

export default function Workflow() {
  const { t } = useTranslation("workflows");
  const { workflow, triggerForm, conditionForm, actionForm } = useLoaderData<typeof loader>();
  const { isOn, problems, revision, secret } = workflow;
  return (
    <>
      <WorkflowHeader workflow={workflow} tab="definition" />
      <div className="grid max-w-3xl grid-cols-1 gap-4">
        {problems.length > 0 && (
          <Alert tone={isOn ? "danger" : "warning"}>
            <p className="font-medium">{t(isOn ? "editor.needsMending" : "editor.notReady")}</p>
            {problems.map((problem, index) => (
              <p key={index}>{problem}</p>
            ))}
          </Alert>
        )}
        {isOn && <p className="text-muted-foreground">{t("editor.isLocked")}</p>}
        <Definition {...workflow} />
        {secret && (
          <Card>
            <CardHeader title={t("editor.secret")} />
            <div className="grid grid-cols-1 gap-2 p-4">
              <CopyField value={secret} label={t("editor.secret")} />
              <p className="text-xs text-muted-foreground">{t("editor.secretHelp")}</p>
            </div>
          </Card>
        )}
      </div>
      {triggerForm && (
        <FormDialog name="trigger" intent="setTrigger" title={t("editor.changeTrigger")}>
          <input type="hidden" name="revision" value={revision} />
          <TriggerFields form={triggerForm} initial={workflow.trigger.part} />
        </FormDialog>
      )}
      {conditionForm && <ConditionDialog form={conditionForm} revision={revision} />}
      <ActionChooser />
      {actionForm && (
        <ActionDialog
          form={actionForm}
          actions={workflow.actions.map(({ part }) => part)}
          revision={revision}
        />
      )}
    </>
  );
}
