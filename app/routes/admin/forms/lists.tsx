import { Link, useLoaderData } from "@remix-run/react";
import { List, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { ListFields } from "~/features/questions/components/editor/list-fields";
import { listLists, saveList } from "~/features/questions/lists/lists.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "lists", i18n: ["forms"] };

export const loader = loadPage("staff", { lists: listLists });

export const action = submitForm("staff", {
  create: intent(saveList, { goTo: ({ listId }) => `/admin/lists/${listId}` }),
});

export default function Lists() {
  const { t } = useTranslation(["forms", "common"]);
  const { lists } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title={t("common:titles.lists")} lead={t("list.lead")}>
        <DialogButton dialog="new" variant="default">
          <Plus />
          {t("list.new")}
        </DialogButton>
      </PageHeader>
      <Card>
        {lists.length === 0 && <EmptyState icon={List} title={t("list.empty")} help={t("list.emptyHelp")} />}
        <ul className="divide-y">
          {lists.map(({ id, name, optionCount, questionCount }) => (
            <li
              key={id}
              className="relative flex flex-wrap items-center justify-between gap-x-4 px-4 py-3 hover:bg-muted/50"
            >
              <Link to={id} className="link-cover min-w-0 font-medium">
                {name}
              </Link>
              <span className="text-muted-foreground">
                {t("list.options", { count: optionCount })} · {t("question.count", { count: questionCount })}
              </span>
            </li>
          ))}
        </ul>
      </Card>
      <FormDialog name="new" intent="create" title={t("list.new")}>
        <ListFields />
      </FormDialog>
    </>
  );
}
