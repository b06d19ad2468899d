import { useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { Action } from "~db/workflow-definition";
import { Dialog, DialogButton, FormDialog } from "~/components/form/dialog";
import type { ActionForm } from "../editor/get-forms.server";
import { actionKinds } from "../kinds";
import { ActionFields } from "./action-fields";
import { actionIcons } from "./action-icons";

export function ActionChooser() {
  const { t } = useTranslation("workflows");
  return (
    <Dialog name="chooseAction" title={t("editor.addAction")}>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {actionKinds.map((kind) => {
          const Icon = actionIcons[kind];
          return (
            <DialogButton
              key={kind}
              dialog={`action.${kind}`}
              className="h-auto min-h-11 justify-start! text-left whitespace-normal!"
            >
              <Icon className="text-muted-foreground" />
              {t(`actionKinds.${kind}`)}
            </DialogButton>
          );
        })}
      </div>
    </Dialog>
  );
}

/** `action.tag` adds one of that kind, and `action.2` edits the third. */
export function ActionDialog({
  form,
  actions,
  revision,
}: {
  form: ActionForm;
  actions: Action[];
  revision: string;
}) {
  const { t } = useTranslation("workflows");
  const dialog = useSearchParams()[0].get("dialog") ?? "";
  const which = dialog.split(".")[1] ?? "";
  const saved = actions[Number.parseInt(which)];
  const kind = saved?.kind ?? actionKinds.find((each) => each === which);
  if (!kind) return null;

  return (
    <FormDialog
      name={dialog}
      intent="saveAction"
      about={{ kind, index: saved ? which : "" }}
      title={t(`actionKinds.${kind}`)}
    >
      <input type="hidden" name="revision" value={revision} />
      <ActionFields action={saved ?? { kind }} form={form} />
    </FormDialog>
  );
}
