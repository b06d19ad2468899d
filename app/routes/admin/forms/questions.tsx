import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { CircleHelp, Plus, SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { questionTypes } from "~db/vocabulary";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { ClearFilters, Filters, SearchFilter, SelectFilter, useIsFiltered } from "~/components/list/filters";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { listCategoryNames } from "~/features/questions/categories.server";
import { CategoryField, NewQuestionFields } from "~/features/questions/components/editor/question-form";
import { createQuestion } from "~/features/questions/edit-questions.server";
import { listQuestions } from "~/features/questions/get-questions.server";
import { listLists } from "~/features/questions/lists/lists.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "questions", i18n: ["forms"] };

export const loader = loadPage("staff", {
  questions: listQuestions,
  categories: listCategoryNames,
  lists: whenShown("dialog", "new", listLists),
});

export const action = submitForm("staff", {
  create: intent(createQuestion, {
    notice: "forms.questionCreated",
    goTo: ({ questionId }) => `/admin/questions/${questionId}`,
  }),
});

export default function Questions() {
  const { t } = useTranslation(["forms", "common"]);
  const { questions, categories, lists } = useLoaderData<typeof loader>();
  const [parameters] = useSearchParams();
  const isFiltered = useIsFiltered();

  return (
    <>
      <PageHeader title={t("common:titles.questions")} lead={t("question.lead")}>
        <DialogButton dialog="new" variant="default">
          <Plus />
          {t("question.new")}
        </DialogButton>
      </PageHeader>
      <Filters>
        <SearchFilter label={t("question.search")} />
        <SelectFilter
          name="type"
          label={t("question.type")}
          options={optionsOf(questionTypes, (type) => t(`types.${type}`))}
        />
        <SelectFilter name="categoryId" label={t("category.one")} options={categories} />
      </Filters>
      <Card>
        {questions.length > 0 && <QuestionTable />}
        {questions.length === 0 && !isFiltered && (
          <EmptyState icon={CircleHelp} title={t("question.empty")} help={t("question.emptyHelp")} />
        )}
        {questions.length === 0 && isFiltered && (
          <EmptyState icon={SearchX} title={t("common:noResults")}>
            <ClearFilters />
          </EmptyState>
        )}
      </Card>
      <FormDialog name="new" intent="create" title={t("question.new")} submit={t("question.create")}>
        <NewQuestionFields lists={lists ?? []} />
        <CategoryField categories={categories} initial={parameters.get("categoryId")} />
      </FormDialog>
    </>
  );
}

function QuestionTable() {
  const { t } = useTranslation(["forms", "common"]);
  const { questions, categories } = useLoaderData<typeof loader>();
  return (
    <Table
      head={
        <>
          <TableHead>{t("question.one")}</TableHead>
          <TableHead from="sm" className="w-44">
            {t("question.type")}
          </TableHead>
          <TableHead from="lg" className="w-52">
            {t("category.one")}
          </TableHead>
          <TableHead from="lg" className="w-52">
            {t("question.code")}
          </TableHead>
        </>
      }
    >
      {questions.map(({ id, name, code, type, categoryId, onlyIf, isRetired }) => (
        <TableRow key={id}>
          <TableCell>
            <Link to={id} className="link-cover mr-2 font-medium">
              {name}
            </Link>
            {isRetired && <Badge tone="warning">{t("common:retired")}</Badge>}
            {onlyIf && (
              <p className="text-xs text-muted-foreground">{t("condition.onlyIf", { condition: onlyIf })}</p>
            )}
          </TableCell>
          <TableCell from="sm">{t(`types.${type}`)}</TableCell>
          <TableCell from="lg">{categories.find((category) => category.id === categoryId)?.name}</TableCell>
          <TableCell from="lg" className="truncate font-mono text-xs text-muted-foreground">
            {code}
          </TableCell>
        </TableRow>
      ))}
    </Table>
  );
}
