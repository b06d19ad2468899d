import { useLoaderData } from "@remix-run/react";
import { Boxes, Plus, SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { inventoryTermKinds } from "~db/vocabulary";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { ClearFilters, Filters, SearchFilter, SelectFilter, useIsFiltered } from "~/components/list/filters";
import { Pager } from "~/components/list/pager";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { Menu } from "~/components/ui/menu";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { addItem, deleteItem, saveItem } from "~/workspace/inventory/change-item.server";
import { ItemTable } from "~/workspace/inventory/components/item-table";
import { showItems } from "~/workspace/inventory/list-items.server";
import { tags } from "~/workspace/inventory/records.server";
import { listBrands, listCategories, listVendors, names } from "~/workspace/inventory/terms.server";
import { keepFilters } from "~/workspace/keep-filters";
import { labelOptions } from "~/workspace/labels/components/label-parts";
import { LabelsDialog } from "~/workspace/labels/components/labels-dialog";
import { labelIntents } from "~/workspace/labels/intents.server";

export const handle: Handle = { title: "inventory", i18n: ["inventory", "workspace"] };

export const loader = loadPage("staff", {
  page: showItems,
  tags: tags.list,
  category: listCategories,
  brand: listBrands,
  vendor: listVendors,
});

export const action = submitForm("staff", {
  addItem: intent(addItem, { goTo: ({ id }) => `/apps/inventory?item=${id}` }),
  saveItem: intent(saveItem, { notice: "common.saved" }),
  deleteItem: intent(deleteItem, {
    goTo: (_result, sent) => keepFilters("/apps/inventory", sent, ["q", "category", "tag", "sort"]),
  }),
  ...labelIntents(names),
});

export default function Inventory() {
  const { t } = useTranslation(["inventory", "workspace", "common"]);
  const { page, ...choices } = useLoaderData<typeof loader>();
  const empty = useIsFiltered() ? (
    <EmptyState icon={SearchX} title={t("common:noResults")}>
      <ClearFilters />
    </EmptyState>
  ) : (
    <EmptyState icon={Boxes} title={t("none")} help={t("noneHelp")} />
  );
  return (
    <>
      <PageHeader title={t("common:titles.inventory")}>
        <DialogButton dialog="new" variant="default">
          <Plus />
          {t("new")}
        </DialogButton>
        <Menu label={t("lists")}>
          <MenuDialogLink dialog="labels">{t("workspace:labels.title")}</MenuDialogLink>
          {inventoryTermKinds.map((kind) => (
            <MenuDialogLink key={kind} dialog={kind}>
              {t(`terms.${kind}.all`)}
            </MenuDialogLink>
          ))}
        </Menu>
      </PageHeader>
      <Filters>
        <SearchFilter label={t("search")} />
        <SelectFilter name="category" label={t("anyCategory")} options={choices.category} />
        <SelectFilter name="tag" label={t("anyTag")} options={labelOptions(choices.tags)} />
      </Filters>
      <Card className="overflow-hidden">
        {page.content.length === 0 ? (
          empty
        ) : (
          <>
            <ItemTable page={page} choices={choices} />
            <Pager page={page} drops="item" />
          </>
        )}
      </Card>
      <FormDialog name="new" intent="addItem" title={t("new")}>
        <TextField name="name" label={t("name")} />
      </FormDialog>
      <LabelsDialog labels={choices.tags} />
      {inventoryTermKinds.map((kind) => (
        <LabelsDialog
          key={kind}
          labels={choices[kind].map(({ id, name }) => ({ id, title: name }))}
          other={{ kind, title: t(`terms.${kind}.all`), newOne: t(`terms.${kind}.new`), help: t("termHelp") }}
        />
      ))}
    </>
  );
}
