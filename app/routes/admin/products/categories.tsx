import { useLoaderData } from "@remix-run/react";
import { Tags } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { RemoveButton } from "~/components/form/remove-button";
import { TranslatedField } from "~/components/form/translated-field";
import { Card } from "~/components/ui/card";
import { deleteCategory, listCategories, saveCategory } from "~/features/products/categories.server";
import { CatalogueHeader, NewButton } from "~/features/products/components/catalogue-header";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "categories", i18n: ["products"] };

export const loader = loadPage("staff", { categories: listCategories });

export const action = submitForm("staff", {
  save: intent(saveCategory, { notice: "common.saved" }),
  delete: intent(deleteCategory, { notice: "common.saved" }),
});

export default function Categories() {
  const { t } = useTranslation(["products", "common"]);
  const { categories } = useLoaderData<typeof loader>();

  return (
    <>
      <CatalogueHeader title="categories" lead={t("categories.lead")}>
        <NewButton>{t("categories.new")}</NewButton>
      </CatalogueHeader>
      <Card>
        {categories.length === 0 && (
          <EmptyState icon={Tags} title={t("categories.empty")} help={t("categories.emptyHelp")} />
        )}
        <ul className="divide-y">
          {categories.map(({ id: categoryId, name, names, productCount }) => (
            <li key={categoryId} className="flex items-center py-2 pr-2 pl-4">
              <div className="min-w-0 grow">
                <p className="font-medium">{name}</p>
                <p className="text-xs text-muted-foreground">
                  {t("categories.products", { count: productCount })}
                </p>
              </div>
              <EditButton dialog={`edit.${categoryId}`} name={name} />
              <RemoveButton
                intent="delete"
                about={{ categoryId }}
                title={t("common:removeNamed", { name })}
                description={t("categories.deleteHelp")}
              />
              <FormDialog name={`edit.${categoryId}`} intent="save" about={{ categoryId }} title={name}>
                <TranslatedField name="names" label={t("name")} initial={names} />
              </FormDialog>
            </li>
          ))}
        </ul>
      </Card>
      <FormDialog name="new" intent="save" title={t("categories.new")}>
        <TranslatedField name="names" label={t("name")} />
      </FormDialog>
    </>
  );
}
