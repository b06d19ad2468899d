import { Link, useLoaderData } from "@remix-run/react";
import { Code, FolderTree, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { CopyField } from "~/components/copy-field";
import { EmptyState } from "~/components/empty-state";
import { Dialog, DialogButton, FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { CheckboxField } from "~/components/form/fields";
import { MoveButtons } from "~/components/form/move-buttons";
import { RemoveButton } from "~/components/form/remove-button";
import { TranslatedField } from "~/components/form/translated-field";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import {
  deleteCategory,
  listCategories,
  moveCategory,
  saveCategory,
} from "~/features/questions/categories.server";
import { PlacedQuestions } from "~/features/questions/components/editor/placed-questions";
import { moveQuestion } from "~/features/questions/edit-questions.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "formCategories", i18n: ["forms"] };

export const loader = loadPage("staff", { categories: listCategories });

export const action = submitForm("staff", {
  save: intent(saveCategory, { notice: "common.saved" }),
  move: intent(moveCategory),
  delete: intent(deleteCategory),
  moveQuestion: intent(moveQuestion),
});

type Category = ResultOf<typeof listCategories>[number];

export default function Categories() {
  const { t } = useTranslation(["forms", "common"]);
  const { categories } = useLoaderData<typeof loader>();
  return (
    <div className="grid w-full max-w-4xl grid-cols-1 gap-4">
      <PageHeader title={t("common:titles.formCategories")} lead={t("category.lead")}>
        <DialogButton dialog="category.new" variant="default">
          <Plus />
          {t("category.new")}
        </DialogButton>
      </PageHeader>
      {categories.length === 0 && (
        <Card>
          <EmptyState icon={FolderTree} title={t("category.empty")} help={t("category.emptyHelp")} />
        </Card>
      )}
      {categories.map((category, index) => (
        <CategoryCard key={category.id} category={category} index={index} count={categories.length} />
      ))}
      <CategoryDialog />
    </div>
  );
}

function CategoryCard({ category, ...place }: { category: Category; index: number; count: number }) {
  const { t } = useTranslation(["forms", "common"]);
  const { id: categoryId, name, publicUrl, forms } = category;
  const noteOf = ({ isRetired, type }: Category["questions"][number]) =>
    isRetired ? (
      <Badge tone="warning">{t("common:retired")}</Badge>
    ) : (
      publicUrl && type === "file" && <Badge tone="warning">{t("category.noFiles")}</Badge>
    );

  return (
    <Card aria-label={name} className="divide-y">
      <div className="flex flex-wrap items-center justify-end py-1.5 pr-2 pl-4">
        <h2 className="flex min-w-0 grow basis-40 flex-wrap items-center gap-x-2 font-semibold">
          {name}
          {publicUrl && <Badge tone="accent">{t("category.public")}</Badge>}
        </h2>
        <div className="flex">
          <MoveButtons intent="move" about={{ categoryId }} name={name} {...place} />
          <EditButton dialog={`category.${categoryId}`} name={name} />
          <RemoveButton
            intent="delete"
            about={{ categoryId }}
            title={t("deleteNamed", { name })}
            description={t("category.deleteEffect")}
            submit={t("common:delete")}
          />
        </div>
      </div>
      {forms.length > 0 && (
        <p className="flex flex-wrap gap-x-3 gap-y-1 px-4 py-3 text-muted-foreground">
          {t("category.forms")}
          {forms.map((form) => (
            <Link key={form.link} to={form.link} className="link">
              {form.name}
            </Link>
          ))}
        </p>
      )}
      {category.questions.length > 0 && <PlacedQuestions questions={category.questions} noteOf={noteOf} />}
      <div className="flex flex-wrap p-1.5">
        <ButtonLink
          to={`/admin/questions?dialog=new&categoryId=${categoryId}`}
          variant="ghost"
          size="sm"
          className="text-primary"
        >
          <Plus />
          {t("question.new")}
        </ButtonLink>
        {publicUrl && (
          <DialogButton dialog={`embed.${categoryId}`} variant="ghost" size="sm" className="text-primary">
            <Code />
            {t("category.embed")}
          </DialogButton>
        )}
      </div>
      <CategoryDialog category={category} />
      {publicUrl && (
        <Dialog
          name={`embed.${categoryId}`}
          title={t("category.embed")}
          description={t("category.embedLead")}
        >
          <CopyField label={t("category.link")} value={publicUrl} />
          <p className="text-muted-foreground">{t("category.frameLead")}</p>
          <CopyField
            label={t("category.frame")}
            value={`<iframe src="${publicUrl}&embed=true" title="${t("common:titles.contactForm")}" style="width:100%;height:1300px;border:0"></iframe>`}
          />
        </Dialog>
      )}
    </Card>
  );
}

function CategoryDialog({ category }: { category?: Category }) {
  const { t } = useTranslation("forms");
  return (
    <FormDialog
      name={`category.${category?.id ?? "new"}`}
      intent="save"
      about={category && { categoryId: category.id }}
      title={category?.name ?? t("category.new")}
    >
      <TranslatedField name="names" label={t("name")} initial={category?.names} />
      <TranslatedField name="descriptions" label={t("description")} initial={category?.descriptions} isLong />
      <CheckboxField
        name="isPublic"
        label={t("category.isPublic")}
        hint={t("category.isPublicHint")}
        initial={category?.isPublic}
      />
    </FormDialog>
  );
}
