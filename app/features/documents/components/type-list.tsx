import { Archive, ArchiveRestore, Pencil } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { FileLink } from "~/components/file-link";
import { Actions, MenuAction } from "~/components/form/actions";
import { FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { CheckboxField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { TranslatedField } from "~/components/form/translated-field";
import { Badge } from "~/components/ui/badge";
import { Menu } from "~/components/ui/menu";
import { localize } from "~/i18n/languages";
import { useCan, useRootData } from "~/shell/root-data";
import type { listDocumentTypes } from "../types.server";

type DocumentType = ResultOf<typeof listDocumentTypes>[number];

export function TypeRow({ type }: { type: DocumentType }) {
  const { t } = useTranslation(["documents", "common"]);
  const { language } = useRootData();
  const { id, name, sample, isArchived } = type;

  return (
    <li className="flex items-start gap-3 py-3 pr-2 pl-4">
      <div className="grid min-w-0 grow grid-cols-1 gap-1">
        <div className="flex flex-wrap items-center gap-2">
          <h2 className="min-w-0 font-medium">{name}</h2>
          {isArchived && <Badge tone="warning">{t("common:retired")}</Badge>}
          {type.needsTranslation && <Badge>{t("types.translated")}</Badge>}
          {!type.reusable && <Badge>{t("types.singleUse")}</Badge>}
        </div>
        <p className="line-clamp-2 text-muted-foreground empty:hidden">
          {localize(type.instructions, language)}
        </p>
        {sample && <FileLink file={sample} title={t("types.sample")} />}
      </div>
      {useCan()("document-types:manage") && (
        <Actions about={{ typeId: id, retired: String(!isArchived) }}>
          <Menu label={t("common:actionsFor", { name })}>
            <MenuDialogLink dialog={`type.${id}`}>
              <Pencil />
              {t("common:edit")}
            </MenuDialogLink>
            <MenuAction intent="retire">
              {isArchived ? <ArchiveRestore /> : <Archive />}
              {t(isArchived ? "common:useAgain" : "common:retire")}
            </MenuAction>
          </Menu>
        </Actions>
      )}
      <TypeDialog type={type} />
    </li>
  );
}

export function TypeDialog({ type }: { type?: DocumentType }) {
  const { t } = useTranslation("documents");
  return (
    <FormDialog
      name={`type.${type?.id ?? "new"}`}
      intent="save"
      about={type && { typeId: type.id }}
      hasFiles
      title={type?.name ?? t("types.new")}
      description={t("types.help")}
    >
      <TranslatedField name="names" label={t("types.name")} initial={type?.names} />
      <TranslatedField
        name="instructions"
        label={t("types.instructions")}
        initial={type?.instructions}
        isLong
      />
      <FileField
        name="sample"
        label={t(type?.sample ? "types.replaceSample" : "types.sample")}
        hint={t("types.sampleHint")}
      />
      {type?.sample && (
        <CheckboxField name="removeSample" label={t("types.removeSample", { name: type.sample.name })} />
      )}
      <CheckboxField name="reusable" label={t("types.reusable")} initial={type?.reusable ?? true} />
      <CheckboxField
        name="needsTranslation"
        label={t("types.needsTranslation")}
        initial={type?.needsTranslation}
      />
    </FormDialog>
  );
}
