import { ListTodo, SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { ClearFilters, Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { ListAndDetail } from "~/components/list/list-and-detail";
import { Pager } from "~/components/list/pager";
import { PageHeader } from "~/components/page-header";
import { Card, CardHeader } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { useLiveArrivals } from "~/features/notifications/components/use-live-news";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";
import { keepFilters } from "~/workspace/keep-filters";
import { labelOptions } from "~/workspace/labels/components/label-parts";
import { LabelsButton, LabelsDialog } from "~/workspace/labels/components/labels-dialog";
import { labelIntents } from "~/workspace/labels/intents.server";
import { addTodo, deleteTodo, saveTodo, tickTodo } from "~/workspace/todos/change-todo.server";
import { QuickAdd } from "~/workspace/todos/components/quick-add";
import { TodoList } from "~/workspace/todos/components/todo-list";
import { TodoPanel } from "~/workspace/todos/components/todo-panel";
import { showTodos } from "~/workspace/todos/list-todos.server";
import { moveTodo } from "~/workspace/todos/order-todos.server";
import { tags as todoTags } from "~/workspace/todos/records.server";

export const handle: Handle = { title: "todos", i18n: ["todos", "workspace"] };

export const loader = loadPage("staff", { shown: showTodos, tags: todoTags.list });

const toList = (_result: unknown, sent: Record<string, unknown>) =>
  keepFilters("/apps/tasks", sent, ["q", "tag", "show", "page"]);

export const action = submitForm("staff", {
  addTodo: intent(addTodo, { goTo: () => "/apps/tasks" }),
  saveTodo: intent(saveTodo, { notice: "common.saved", goTo: toList }),
  tickTodo: intent(tickTodo),
  moveTodo: intent(moveTodo),
  deleteTodo: intent(deleteTodo, { goTo: toList }),
  ...labelIntents(todoTags),
});

export default function Todos() {
  const { t } = useTranslation(["todos", "common"]);
  const page = useLiveData<typeof loader>();
  const {
    shown: { own, given, isFiltered, remaining, opened, staff },
    tags,
  } = page.data;
  useLiveArrivals(page, { shown: ["assignments"] });

  return (
    <>
      <PageHeader
        title={t("common:titles.todos")}
        lead={remaining > 0 ? t("remaining", { count: remaining }) : t("nothingLeft")}
      >
        <LabelsButton />
      </PageHeader>
      <ListAndDetail
        openedId={opened?.id}
        detail={opened && <TodoPanel key={opened.id} todo={opened} tags={tags} staff={staff} />}
        columns="md:grid-cols-[minmax(0,1fr)_24rem]"
      >
        <Filters>
          <SearchFilter label={t("search")} />
          <SelectFilter name="tag" label={t("anyTag")} options={labelOptions(tags)} />
          <SelectFilter
            name="show"
            label={t("show.all")}
            options={optionsOf(["open", "done"], (each) => t(`show.${each}`))}
          />
        </Filters>
        {given.length > 0 && (
          <Card className="overflow-hidden">
            <CardHeader title={t("given")} />
            <TodoList todos={given} tags={tags} openedId={opened?.id} />
          </Card>
        )}
        <Card className="overflow-hidden">
          <QuickAdd />
          {own.totalElements === 0 && !isFiltered && (
            <EmptyState icon={ListTodo} title={t("none")} help={t("noneHelp")} />
          )}
          {own.totalElements + given.length === 0 && isFiltered && (
            <EmptyState icon={SearchX} title={t("common:noResults")}>
              <ClearFilters />
            </EmptyState>
          )}
          <TodoList
            todos={own.content}
            tags={tags}
            openedId={opened?.id}
            placed={isFiltered ? undefined : { first: own.number * own.size, count: own.totalElements }}
          />
          {own.totalPages > 1 && <Pager page={own} />}
        </Card>
      </ListAndDetail>
      <LabelsDialog labels={tags} />
    </>
  );
}
