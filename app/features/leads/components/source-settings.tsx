import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { CopyField } from "~/components/copy-field";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { FieldGroup } from "~/components/form/field";
import { CheckboxField, SelectField } from "~/components/form/fields";
import { TranslatedField } from "~/components/form/translated-field";
import { Badge } from "~/components/ui/badge";
import { Card, CardHeader } from "~/components/ui/card";
import type { Option } from "~/components/ui/input";
import type { listRoutes } from "../sources.server";

type Source = ResultOf<typeof listRoutes>[number];

export function SourceSettings({ sources, groups }: { sources: Source[]; groups: Option[] }) {
  const { t } = useTranslation("leads");
  return (
    <Card aria-label={t("sources.title")}>
      <CardHeader title={t("sources.title")}>
        <DialogButton dialog="addSource" size="sm">
          <Plus />
          {t("sources.add")}
        </DialogButton>
      </CardHeader>
      <p className="px-4 py-3 text-sm text-muted-foreground">{t("sources.help")}</p>
      <ul>
        {sources.map((source) => (
          <SourceRow key={source.id} source={source} groups={groups} />
        ))}
      </ul>
      <FormDialog name="addSource" intent="saveSource" title={t("sources.add")}>
        <SourceFields groups={groups} />
      </FormDialog>
    </Card>
  );
}

function SourceRow({ source, groups }: { source: Source; groups: Option[] }) {
  const { t } = useTranslation(["leads", "common"]);
  const { id: sourceId, name, isRetired, inTurn } = source;
  const group = groups.find(({ id }) => id === source.groupId)?.name;
  const route = !group ? "nowhere" : !source.rotates ? "shared" : inTurn.length > 0 ? "inTurn" : "nobodyFree";

  return (
    <li className="flex items-center gap-1 border-t py-2 pr-2 pl-4">
      <div className="min-w-0 grow">
        <p className="font-medium">
          {name} {isRetired && <Badge>{t("common:retired")}</Badge>}
        </p>
        {!isRetired && (
          <p className="text-xs text-muted-foreground">
            {t(`sources.routes.${route}`, { group, names: inTurn.join(", ") })}
          </p>
        )}
      </div>
      {!source.isOwn && (
        <Actions about={{ sourceId, isRetired: String(!isRetired) }}>
          <ActionButton intent="retireSource" variant="ghost" className="text-muted-foreground">
            {t(isRetired ? "common:useAgain" : "common:retire")}
          </ActionButton>
        </Actions>
      )}
      <EditButton dialog={`source.${sourceId}`} name={name} />
      <FormDialog
        name={`source.${sourceId}`}
        intent="saveSource"
        about={{ sourceId }}
        title={t("common:editNamed", { name })}
      >
        <SourceFields source={source} groups={groups} />
      </FormDialog>
    </li>
  );
}

function SourceFields({ source, groups }: { source?: Source; groups: Option[] }) {
  const { t } = useTranslation("leads");
  return (
    <>
      <TranslatedField name="names" label={t("name")} initial={source?.names} />
      <SelectField
        name="groupId"
        label={t("sources.group")}
        blank={t("sources.noGroup")}
        options={groups}
        initial={source?.groupId}
      />
      <CheckboxField
        name="rotates"
        label={t("sources.rotates")}
        hint={t("sources.rotatesHint")}
        initial={source?.rotates ?? true}
      />
      {source?.link && (
        <FieldGroup label={t("sources.link")} note={null}>
          <CopyField value={source.link} label={t("sources.link")} />
        </FieldGroup>
      )}
    </>
  );
}
