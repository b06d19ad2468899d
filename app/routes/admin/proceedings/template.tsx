import { useLoaderData } from "@remix-run/react";
import { ListChecks, Pencil, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { listDocumentTypes } from "~/features/documents/types.server";
import { StepFields } from "~/features/templates/components/step-fields";
import { TemplateStep } from "~/features/templates/components/template-step";
import {
  addTemplateDocument,
  addTemplateStep,
  moveTemplateStep,
  removeTemplateDocument,
  removeTemplateStep,
  updateTemplateStep,
} from "~/features/templates/edit-steps.server";
import { renameTemplate, retireTemplate } from "~/features/templates/edit-template.server";
import { getTemplate } from "~/features/templates/get-templates.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "templates", i18n: ["templates"] };

export const loader = loadPage("staff", { template: getTemplate, types: listDocumentTypes });

export const action = submitForm("staff", {
  rename: intent(renameTemplate, { notice: "common.saved" }),
  retire: intent(retireTemplate, { notice: "common.saved" }),
  addStep: intent(addTemplateStep),
  updateStep: intent(updateTemplateStep),
  moveStep: intent(moveTemplateStep),
  removeStep: intent(removeTemplateStep),
  addDocument: intent(addTemplateDocument),
  removeDocument: intent(removeTemplateDocument),
});

export default function Template() {
  const { t } = useTranslation(["templates", "common"]);
  const { template, types } = useLoaderData<typeof loader>();
  const { name, steps, isArchived } = template;

  return (
    <div className="grid w-full max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        title={name}
        lead={t(isArchived ? "isRetired" : "openOnesKeep")}
        back={{ to: "/admin/proceedings/templates", label: t("common:titles.templates") }}
      >
        <DialogButton dialog="rename">
          <Pencil />
          {t("rename")}
        </DialogButton>
        <Actions about={{ retired: String(!isArchived) }}>
          <ActionButton intent="retire" size="default">
            {t(isArchived ? "common:useAgain" : "common:retire")}
          </ActionButton>
        </Actions>
      </PageHeader>

      {steps.length === 0 && (
        <Card>
          <EmptyState icon={ListChecks} title={t("noSteps")} help={t("noStepsHelp")} />
        </Card>
      )}
      {steps.map((step) => (
        <TemplateStep key={step.id} step={step} count={steps.length} types={types} />
      ))}
      <DialogButton dialog="addStep" variant="default" className="justify-self-start">
        <Plus />
        {t("step.add")}
      </DialogButton>

      <FormDialog name="rename" intent="rename" title={t("rename")}>
        <TextField name="name" label={t("name")} initial={name} required />
      </FormDialog>
      <FormDialog name="addStep" intent="addStep" title={t("step.add")}>
        <StepFields />
      </FormDialog>
    </div>
  );
}
