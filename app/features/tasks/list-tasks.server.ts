import { and, between, eq, isNotNull, isNull, lt, lte, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { tasks } from "~db/schema/tasks";
import { searchableWords, allOf, idsWhere } from "~db/sql";
import { priorities } from "~db/vocabulary";
import { defineOperation, noInput, today, type Context } from "~/access/operation.server";
import { isFoundByContactOr, planSearch } from "~/features/contacts/search/match-contacts.server";
import { assigneeFilter, isAssignedTo } from "~/features/users/assignees.server";
import { addDays } from "~/platform/days";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { pagingFields } from "~/platform/paging/fields.server";
import { countUpTo, mapPage, paginate } from "~/platform/paging/paginate.server";
import { wordsOf } from "~/platform/words";
import { oneTask } from "./records.server";
import { getTaskView, responsibleId, selectTasks, toTaskView } from "./views.server";

const taskFilters = z.object({
  show: optional(z.enum(["mine", "team", "late", "done", "all"])).describe(
    "The first three keep to open tasks. By default, `mine`",
  ),
  q: optional(anyText(200)).describe("Starts of words in the title, or a contact"),
  assignedTo: assigneeFilter,
  priority: optional(z.enum(priorities)),
  due: optional(z.enum(["today", "week", "never"])).describe(
    "Due today or earlier, due within seven days, or with no due day",
  ),
  contactId: optional(id),
  proceedingId: optional(id),
});
type Filters = z.output<typeof taskFilters>;

async function matchText(context: Context, query: string): Promise<SQL | undefined> {
  const starts = wordsOf(query).map((word) => `${word}:*`);
  const inTitle = sql`${searchableWords(tasks.titleKey)} @@ ${starts.join(" & ")}::tsquery`;
  return isFoundByContactOr(await planSearch(context, query), tasks, [
    idsWhere(tasks.id, starts.length > 0 ? inTitle : undefined),
  ]);
}

/** The condition for `selectTasks`, which adds the visibility rule. */
export async function matchTasks(context: Context, filters: Filters): Promise<SQL> {
  const { actor } = context;
  const { show, q, assignedTo, priority, due, contactId, proceedingId } = filters;
  const day = today(context);
  const isOpen = isNull(tasks.doneAt);
  const shown = {
    mine: and(isOpen, isAssignedTo(responsibleId, "me", actor)),
    team: isOpen,
    late: and(isOpen, lt(tasks.dueOn, day)),
    done: isNotNull(tasks.doneAt),
    all: undefined,
  };
  const dues = {
    today: lte(tasks.dueOn, day),
    week: between(tasks.dueOn, day, addDays(day, 7)),
    never: isNull(tasks.dueOn),
  };
  return allOf(
    contactId ? eq(tasks.contactId, contactId) : isNull(contacts.archivedAt),
    shown[show ?? "mine"],
    isAssignedTo(responsibleId, assignedTo, actor),
    q ? await matchText(context, q) : undefined,
    priority ? eq(tasks.priority, priority) : undefined,
    due ? dues[due] : undefined,
    proceedingId ? eq(tasks.proceedingId, proceedingId) : undefined,
  );
}

export const listTasks = defineOperation({
  needs: "tasks:list",
  input: taskFilters.extend(pagingFields),

  async run(context, input) {
    const { db, actor } = context;
    const where = await matchTasks(context, input);
    const isDone = input.show === "done";
    const page = await paginate(db, {
      paging: input,
      order: { key: isDone ? tasks.doneAt : tasks.place, id: tasks.id, descending: isDone },
      select: (within) => selectTasks(db, actor, and(where, within)),
      placeOf: ({ task }) => [isDone ? task.doneAt : task.place, task.id],
    });
    return mapPage(page, (selected) => toTaskView(context, selected));
  },
});

/** The figures on the list's tabs, and the day that its headings count from. */
export const countTasks = defineOperation({
  needs: "tasks:list",
  input: noInput,

  async run(context) {
    const { db, actor } = context;
    const count = async (show: Filters["show"]) =>
      countUpTo(db, selectTasks(db, actor, await matchTasks(context, { show })), limits.countedRows);
    const [mine, team, late] = await Promise.all([count("mine"), count("team"), count("late")]);
    return { today: today(context), counts: { mine, team, late } };
  },
});

export const getTask = defineOperation({
  needs: "tasks:list",
  input: oneTask,
  run: (context, { taskId }) => getTaskView(context, taskId),
});
