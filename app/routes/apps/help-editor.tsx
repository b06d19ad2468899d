import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { ArticleForm } from "~/workspace/help-center/components/article-form";
import { Categories } from "~/workspace/help-center/components/categories";
import {
  deleteArticle,
  deleteCategory,
  getHelpForm,
  saveArticle,
  saveCategory,
} from "~/workspace/help-center/edit-help.server";

export const handle: Handle = { title: "helpCenter", i18n: ["helpCenter", "editor"] };

export const loader = loadPage("staff", { form: getHelpForm });

const home = "/apps/help-center";

export const action = submitForm("staff", {
  saveArticle: intent(saveArticle, {
    notice: "common.saved",
    goTo: ({ guide }) => (guide ? `${home}?guide=${encodeURI(guide)}` : home),
  }),
  deleteArticle: intent(deleteArticle, { goTo: () => home }),
  saveCategory: intent(saveCategory),
  deleteCategory: intent(deleteCategory),
});

export default function HelpEditor() {
  const { t } = useTranslation(["helpCenter", "common"]);
  const { form } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={t(`${form.article ? "edit" : "new"}.${form.kind}`)}
        back={{ to: home, label: t("common:titles.helpCenter") }}
      />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <Card className="p-4">
          <ArticleForm key={form.article?.id} {...form} />
        </Card>
        <Categories {...form} />
      </div>
    </>
  );
}
