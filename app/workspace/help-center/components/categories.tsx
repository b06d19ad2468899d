import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { TextField } from "~/components/form/fields";
import { RemoveButton } from "~/components/form/remove-button";
import { TranslatedField } from "~/components/form/translated-field";
import { Card, CardHeader } from "~/components/ui/card";
import type { HelpForm } from "../edit-help.server";

export function Categories({ kind, categories }: HelpForm) {
  const { t } = useTranslation(["helpCenter", "common"]);
  return (
    <Card>
      <CardHeader title={t("categories")}>
        <DialogButton dialog="category" variant="ghost" size="icon" aria-label={t("newCategory")}>
          <Plus />
        </DialogButton>
      </CardHeader>
      <ul className="divide-y">
        {categories.map(({ id, name }) => (
          <li key={id} className="flex items-center py-1 pr-2 pl-4">
            <span className="min-w-0 grow">{name}</span>
            <EditButton dialog={`category.${id}`} name={name} />
            <RemoveButton intent="deleteCategory" about={{ id }} title={t("common:removeNamed", { name })} />
          </li>
        ))}
      </ul>
      {[undefined, ...categories].map((category) => (
        <FormDialog
          key={category?.id ?? ""}
          name={category ? `category.${category.id}` : "category"}
          intent="saveCategory"
          about={{ kind, id: category?.id ?? "" }}
          title={t(category ? "category" : "newCategory")}
        >
          <TranslatedField name="titles" label={t("name")} initial={category?.titles} />
          <TextField
            name="position"
            label={t("position")}
            hint={t("positionHelp")}
            inputMode="numeric"
            initial={category?.position}
          />
        </FormDialog>
      ))}
    </Card>
  );
}
