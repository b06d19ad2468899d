import { Link, useLoaderData } from "@remix-run/react";
import { Blocks, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { MoveButtons } from "~/components/form/move-buttons";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { ModuleBadges } from "~/features/modules/components/editor/module-badges";
import { ModuleFields } from "~/features/modules/components/editor/module-fields";
import { createModule, moveModule } from "~/features/modules/editor/edit-modules.server";
import { listModules } from "~/features/modules/editor/get-modules.server";
import { listCategoryNames } from "~/features/questions/categories.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contactModules", i18n: ["modules", "forms"] };

export const loader = loadPage("forms:manage", { modules: listModules, categories: listCategoryNames });

export const action = submitForm("staff", {
  create: intent(createModule, { goTo: ({ moduleId }) => `/admin/app-modules/${moduleId}` }),
  move: intent(moveModule),
});

export default function Modules() {
  const { t } = useTranslation(["modules", "forms", "common"]);
  const { modules, categories } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title={t("common:titles.contactModules")} lead={t("editor.lead")}>
        <DialogButton dialog="new" variant="default">
          <Plus />
          {t("editor.new")}
        </DialogButton>
      </PageHeader>
      <Card>
        {modules.length === 0 && (
          <EmptyState icon={Blocks} title={t("editor.empty")} help={t("editor.emptyHelp")} />
        )}
        <ol className="divide-y">
          {modules.map((module, index) => (
            <li key={module.id} className="flex items-center py-2 pr-2 pl-4">
              <div className="grid min-w-0 grow grid-cols-1 gap-1">
                <Link to={module.id} className="w-fit py-0.5 font-medium hover:underline">
                  {module.name}
                </Link>
                <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted-foreground">
                  {t("forms:question.count", { count: module.questionCount })}
                  <ModuleBadges module={module} />
                </p>
              </div>
              <MoveButtons
                intent="move"
                about={{ moduleId: module.id }}
                name={module.name}
                index={index}
                count={modules.length}
              />
            </li>
          ))}
        </ol>
      </Card>
      <FormDialog name="new" intent="create" title={t("editor.new")}>
        <ModuleFields categories={categories} />
      </FormDialog>
    </>
  );
}
