import { Plus, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { stageKinds } from "~db/vocabulary";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { ChoicesField, SelectField } from "~/components/form/fields";
import { MoveButtons } from "~/components/form/move-buttons";
import { TranslatedField } from "~/components/form/translated-field";
import { Badge } from "~/components/ui/badge";
import { Card, CardHeader } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import type { Stage } from "~/features/contacts/pipeline.server";

export function StageSettings({ stages }: { stages: Stage[] }) {
  const { t } = useTranslation("leads");
  return (
    <Card aria-label={t("stages.title")}>
      <CardHeader title={t("stages.title")}>
        <DialogButton dialog="addStage" size="sm">
          <Plus />
          {t("stages.add")}
        </DialogButton>
      </CardHeader>
      <p className="px-4 py-3 text-sm text-muted-foreground">{t("stages.help")}</p>
      <ol>
        {stages.map((stage, index) => (
          <StageRow key={stage.id} stage={stage} index={index} stages={stages} />
        ))}
      </ol>
      <FormDialog name="addStage" intent="addStage" title={t("stages.add")}>
        <TranslatedField name="names" label={t("name")} />
        <ChoicesField
          type="radio"
          name="kind"
          label={t("stages.kind")}
          options={optionsOf(stageKinds, (kind) => t(`stages.kinds.${kind}`))}
          initial={["open"]}
        />
      </FormDialog>
    </Card>
  );
}

function StageRow({ stage, index, stages }: { stage: Stage; index: number; stages: Stage[] }) {
  const { t } = useTranslation(["leads", "common"]);
  const { id: stageId, name } = stage;
  const heirs = stages.filter(({ id, kind }) => id !== stageId && (kind === "open" || stage.kind === "lost"));
  const iconButton = { variant: "ghost", size: "icon", className: "text-muted-foreground" } as const;

  return (
    <li className="flex items-center border-t py-1.5 pr-2 pl-4">
      <span className="flex min-w-0 grow flex-wrap items-center gap-x-2 font-medium wrap-anywhere">
        {name}
        {stage.kind === "lost" && <Badge tone="danger">{t("stages.asksWhy")}</Badge>}
      </span>
      <MoveButtons intent="moveStage" about={{ stageId }} name={name} index={index} count={stages.length} />
      <EditButton dialog={`rename.${stageId}`} name={name} />
      <DialogButton dialog={`delete.${stageId}`} aria-label={t("stages.delete", { name })} {...iconButton}>
        <X />
      </DialogButton>
      <FormDialog
        name={`rename.${stageId}`}
        intent="renameStage"
        about={{ stageId }}
        title={t("common:editNamed", { name })}
      >
        <TranslatedField name="names" label={t("name")} initial={stage.names} />
      </FormDialog>
      <FormDialog
        name={`delete.${stageId}`}
        intent="deleteStage"
        about={{ stageId }}
        title={t("stages.delete", { name })}
        description={t("stages.deleteHelp")}
        submit={t("common:delete")}
        isDestructive
      >
        {heirs.length > 0 && (
          <SelectField
            name="nextId"
            label={t("stages.next")}
            options={heirs}
            initial={heirs.find(({ kind }) => kind === stage.kind)?.id}
          />
        )}
      </FormDialog>
    </li>
  );
}
