import { Check, Plus, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Actions, MenuAction } from "~/components/form/actions";
import { DayField } from "~/components/form/day-field";
import { DialogButton, FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { Badge } from "~/components/ui/badge";
import { Card, CardHeader } from "~/components/ui/card";
import { Menu } from "~/components/ui/menu";
import { DueDay } from "./marks";
import { useCanChange, type Proceeding } from "./proceeding-header";

export function DeadlinesCard({ proceeding }: { proceeding: Proceeding }) {
  const { t } = useTranslation("proceedings");
  const canChange = useCanChange(proceeding);
  return (
    <Card>
      <CardHeader title={t("deadlines.title")}>
        {canChange && (
          <DialogButton dialog="addDeadline" variant="ghost" size="icon" aria-label={t("deadlines.add")}>
            <Plus />
          </DialogButton>
        )}
      </CardHeader>
      {proceeding.deadlines.length === 0 && (
        <p className="p-4 text-muted-foreground">{t("deadlines.empty")}</p>
      )}
      <ul className="divide-y">
        {proceeding.deadlines.map((deadline) => (
          <DeadlineRow key={deadline.id} deadline={deadline} canChange={canChange} />
        ))}
      </ul>
      <FormDialog
        name="addDeadline"
        intent="addDeadline"
        title={t("deadlines.add")}
        description={t("deadlines.help")}
      >
        <TextField name="name" label={t("deadlines.name")} required />
        <DayField name="dueOn" label={t("deadlines.dueOn")} />
      </FormDialog>
    </Card>
  );
}

function DeadlineRow({
  deadline,
  canChange,
}: {
  deadline: Proceeding["deadlines"][number];
  canChange: boolean;
}) {
  const { t } = useTranslation(["proceedings", "common"]);
  const { id: deadlineId, name, isMet } = deadline;
  const dialog = `removeDeadline.${deadlineId}`;
  return (
    <li className="flex items-center gap-2 py-2.5 pr-2 pl-4">
      <div className="flex min-w-0 grow flex-wrap gap-1">
        <p className="w-full font-medium">{name}</p>
        <DueDay {...deadline} />
        {isMet && <Badge tone="success">{t("deadlines.met")}</Badge>}
      </div>
      {canChange && (
        <Actions about={{ deadlineId }}>
          <Menu label={t("common:actionsFor", { name })}>
            {!isMet && (
              <MenuAction intent="meetDeadline">
                <Check />
                {t("deadlines.markMet")}
              </MenuAction>
            )}
            <MenuDialogLink dialog={dialog}>
              <Trash2 />
              {t("common:delete")}
            </MenuDialogLink>
          </Menu>
        </Actions>
      )}
      <FormDialog
        name={dialog}
        intent="removeDeadline"
        about={{ deadlineId }}
        title={t("common:removeNamed", { name })}
        description={t("common:cannotBeUndone")}
        submit={t("common:delete")}
        isDestructive
      />
    </li>
  );
}
