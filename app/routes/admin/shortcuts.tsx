import { useLoaderData } from "@remix-run/react";
import { LayoutGrid, Pencil, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { IconField } from "~/components/form/icon-field";
import { RemoveButton } from "~/components/form/remove-button";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { ShortcutLink } from "~/features/shortcuts/components/shortcut-link";
import {
  addShortcut,
  listShortcuts,
  removeShortcut,
  updateShortcut,
  type ShortcutView,
} from "~/features/shortcuts/shortcuts.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "shortcuts", i18n: ["icons"] };

export const loader = loadPage("staff", { shortcuts: listShortcuts });

export const action = submitForm("staff", {
  add: intent(addShortcut),
  update: intent(updateShortcut),
  remove: intent(removeShortcut),
});

export default function Shortcuts() {
  const { t } = useTranslation(["shell", "common"]);
  const { shortcuts } = useLoaderData<typeof loader>();

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader title={t("common:titles.shortcuts")}>
        <DialogButton dialog="add" variant="default">
          <Plus />
          {t("shortcuts.add")}
        </DialogButton>
      </PageHeader>
      <FormDialog name="add" intent="add" title={t("shortcuts.add")}>
        <ShortcutFields />
      </FormDialog>
      <Card>
        {shortcuts.length === 0 && (
          <EmptyState icon={LayoutGrid} title={t("shortcuts.none")} help={t("shortcuts.help")} />
        )}
        <ul className="divide-y">
          {shortcuts.map((shortcut) => (
            <ShortcutRow key={shortcut.id} shortcut={shortcut} />
          ))}
        </ul>
      </Card>
    </div>
  );
}

function ShortcutRow({ shortcut }: { shortcut: ShortcutView }) {
  const { t } = useTranslation(["shell", "common"]);
  const { id, label: name } = shortcut;
  return (
    <li className="flex items-center gap-1 p-2">
      <ShortcutLink shortcut={shortcut} />
      <DialogButton
        dialog={`update.${id}`}
        variant="ghost"
        size="icon"
        aria-label={t("shortcuts.edit", { name })}
        className="text-muted-foreground"
      >
        <Pencil />
      </DialogButton>
      <FormDialog name={`update.${id}`} intent="update" about={{ id }} title={t("shortcuts.edit", { name })}>
        <ShortcutFields shortcut={shortcut} />
      </FormDialog>
      <RemoveButton intent="remove" about={{ id }} title={t("common:removeNamed", { name })} />
    </li>
  );
}

function ShortcutFields({ shortcut }: { shortcut?: ShortcutView }) {
  const { t } = useTranslation("shell");
  return (
    <>
      <TextField name="label" label={t("shortcuts.label")} initial={shortcut?.label} required />
      <TextField
        name="link"
        label={t("shortcuts.link")}
        hint={t("shortcuts.linkHint")}
        initial={shortcut?.link}
        inputMode="url"
        required
      />
      <TextField name="description" label={t("shortcuts.description")} initial={shortcut?.description} />
      <IconField
        name="icon"
        label={t("shortcuts.icon")}
        initial={shortcut?.icon}
        drawOther={<LayoutGrid />}
      />
    </>
  );
}
