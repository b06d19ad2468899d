import { FileText, Pencil, Plus, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { documentSubjects } from "~db/vocabulary";
import type { ResultOf } from "~/access/operation.server";
import { DialogButton, FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { CheckboxField, SelectField } from "~/components/form/fields";
import { MoveButtons } from "~/components/form/move-buttons";
import { RemoveButton } from "~/components/form/remove-button";
import { Badge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { Menu } from "~/components/ui/menu";
import type { getTemplate } from "../get-templates.server";
import { DocumentTypeField, type TypeOption } from "./document-type-field";
import { StepFields } from "./step-fields";

type Step = ResultOf<typeof getTemplate>["steps"][number];

export function TemplateStep({ step, count, types }: { step: Step; count: number; types: TypeOption[] }) {
  const { t } = useTranslation(["templates", "common"]);
  const { id: stepId, name, position } = step;

  return (
    <Card aria-label={name}>
      <div className="flex flex-wrap items-center gap-x-3 py-2.5 pr-2 pl-4">
        <span className="grid size-7 shrink-0 place-items-center rounded-full bg-muted text-xs font-semibold">
          {position}
        </span>
        <div className="min-w-0 grow basis-24">
          <h2 className="font-semibold">{name}</h2>
          <p className="text-xs text-muted-foreground">{`${t(`parties.${step.whoActs}`)} · ${t("days", { count: step.dueDays })}`}</p>
        </div>
        <div className="flex">
          <MoveButtons intent="moveStep" about={{ stepId }} name={name} index={position - 1} count={count} />
          <Menu label={t("common:actionsFor", { name })}>
            <MenuDialogLink dialog={`editStep.${stepId}`}>
              <Pencil />
              {t("common:edit")}
            </MenuDialogLink>
            <MenuDialogLink dialog={`removeStep.${stepId}`}>
              <Trash2 />
              {t("common:delete")}
            </MenuDialogLink>
          </Menu>
        </div>
      </div>
      <ul className="divide-y border-t">
        {step.documents.map((document) => (
          <Requirement key={document.id} stepId={stepId} document={document} />
        ))}
        <li className="p-1.5">
          <DialogButton dialog={`addDocument.${stepId}`} variant="ghost" size="sm" className="text-primary">
            <Plus />
            {t("document.add")}
          </DialogButton>
        </li>
      </ul>

      <FormDialog name={`editStep.${stepId}`} intent="updateStep" about={{ stepId }} title={t("step.edit")}>
        <StepFields step={step} />
      </FormDialog>
      <FormDialog
        name={`removeStep.${stepId}`}
        intent="removeStep"
        about={{ stepId }}
        title={t("step.remove", { name })}
        description={t("openOnesKeep")}
        submit={t("common:delete")}
        isDestructive
      />
      <FormDialog
        name={`addDocument.${stepId}`}
        intent="addDocument"
        about={{ stepId }}
        title={t("document.add")}
        description={name}
      >
        <DocumentTypeField types={types} />
        <SelectField
          name="forWhom"
          label={t("document.forWhom")}
          options={optionsOf(documentSubjects, (subject) => t(`subjects.${subject}`))}
        />
        <CheckboxField name="withTranslation" label={t("document.withTranslation")} />
      </FormDialog>
    </Card>
  );
}

function Requirement({ stepId, document }: { stepId: string; document: Step["documents"][number] }) {
  const { t } = useTranslation(["templates", "common"]);
  return (
    <li className="flex items-center gap-2.5 py-1 pr-2 pl-4">
      <FileText className="text-muted-foreground" />
      <div className="flex min-w-0 grow flex-wrap items-center gap-x-2 gap-y-1 py-1">
        <span className="min-w-0">{document.name}</span>
        <Badge>{t(`subjects.${document.forWhom}`)}</Badge>
        {document.withTranslation && <Badge tone="accent">{t("document.translated")}</Badge>}
      </div>
      <RemoveButton
        intent="removeDocument"
        about={{ stepId, requirementId: document.id }}
        title={t("common:removeNamed", { name: document.name })}
        description={t("openOnesKeep")}
      />
    </li>
  );
}
