import { useLoaderData } from "@remix-run/react";
import { Pencil } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { ModuleBadges } from "~/features/modules/components/editor/module-badges";
import { ModuleDates } from "~/features/modules/components/editor/module-dates";
import { ModuleFields } from "~/features/modules/components/editor/module-fields";
import { ModuleQuestions } from "~/features/modules/components/editor/module-questions";
import {
  chooseDates,
  removeModule,
  restoreModule,
  updateModule,
} from "~/features/modules/editor/edit-modules.server";
import { getModule } from "~/features/modules/editor/get-modules.server";
import {
  addModuleQuestions,
  moveModuleQuestion,
  removeModuleQuestion,
} from "~/features/modules/editor/place-questions.server";
import { listCategoryNames } from "~/features/questions/categories.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contactModules", i18n: ["modules", "forms"] };

export const loader = loadPage("forms:manage", { module: getModule, categories: listCategoryNames });

export const action = submitForm("staff", {
  update: intent(updateModule, { notice: "common.saved" }),
  chooseDates: intent(chooseDates, { notice: "common.saved" }),
  addQuestions: intent(addModuleQuestions),
  moveQuestion: intent(moveModuleQuestion),
  removeQuestion: intent(removeModuleQuestion),
  remove: intent(removeModule, { goTo: ({ isRetired }) => (isRetired ? null : "/admin/app-modules") }),
  restore: intent(restoreModule),
});

export default function Module() {
  const { t } = useTranslation(["modules", "common"]);
  const { module, categories } = useLoaderData<typeof loader>();
  const removal = t(module.hasAnswers ? "common:retire" : "common:delete");

  return (
    <>
      <PageHeader
        title={module.name}
        lead={<ModuleBadges module={module} />}
        back={{ to: "/admin/app-modules", label: t("common:titles.contactModules") }}
      >
        <DialogButton dialog="edit">
          <Pencil />
          {t("common:edit")}
        </DialogButton>
        {module.isRetired ? (
          <Actions about={{ moduleId: module.id }}>
            <ActionButton intent="restore" size="default">
              {t("common:useAgain")}
            </ActionButton>
          </Actions>
        ) : (
          <DialogButton dialog="remove">{removal}</DialogButton>
        )}
      </PageHeader>
      <div
        className={`grid grid-cols-1 items-start gap-4 ${module.isRepeating ? "lg:grid-cols-[minmax(0,1fr)_24rem]" : ""}`}
      >
        <ModuleQuestions module={module} />
        {module.isRepeating && <ModuleDates module={module} />}
      </div>
      <FormDialog name="edit" intent="update" title={module.name}>
        <ModuleFields module={module} categories={categories} />
      </FormDialog>
      <FormDialog
        name="remove"
        intent="remove"
        title={module.name}
        description={t(module.hasAnswers ? "editor.retireEffect" : "editor.deleteEffect")}
        submit={removal}
        isDestructive
      />
    </>
  );
}
