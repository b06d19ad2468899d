import { eq } from "drizzle-orm";
import { z } from "zod";
import { todos } from "~db/schema/todos";
import { noInput, today, type Context } from "~/access/operation.server";
import { selectStaff } from "~/features/users/staff.server";
import { dayIn } from "~/platform/days";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { slicePage } from "~/platform/paging/slice";
import { found } from "~/platform/refusal";
import { fold } from "~/platform/words";
import { highlight } from "./highlight";
import { define, selectTodos, toTodoView, type TodoRow } from "./records.server";

const holds = ({ title, notes }: Pick<TodoRow, "title" | "notes">, query: string): boolean =>
  [title, notes ?? ""].some((text) => fold(text).includes(fold(query)));

export const listAllTodos = define({
  input: noInput,
  run: async ({ db, actor }) => (await selectTodos(db, actor)).map((row) => toTodoView(actor, row)),
});

export const searchTodos = define({
  input: z.object({ query: anyText(200).default("") }),

  run: async ({ db, actor }, { query }) =>
    (await selectTodos(db, actor))
      .filter(({ todo }) => holds(todo, query))
      .map((row) => ({ ...toTodoView(actor, row), title: highlight(row.todo.title, query) })),
});

export const getTodo = define({
  input: z.object({ id }),

  async run({ db, actor }, { id }) {
    const [row] = await selectTodos(db, actor, eq(todos.id, id));
    return row ? toTodoView(actor, row) : null;
  },
});

function toShown(context: Context, row: Awaited<ReturnType<typeof selectTodos>>[number]) {
  const { ownerId, dueDate, completed } = row.todo;
  const dueOn = dueDate && dayIn(context.firm.timeZone, dueDate);
  return {
    ...toTodoView(context.actor, row),
    dueOn,
    isLate: dueOn !== null && !completed && dueOn < today(context),
    assignee: row.assignee,
    giver: ownerId === context.actor.userId ? null : row.owner,
  };
}

export type ShownTodo = ReturnType<typeof toShown>;

export const showTodos = define({
  input: z.object({
    q: optional(anyText(200)),
    tag: optional(id),
    show: optional(z.enum(["open", "done"])),
    todoId: optional(id),
    page: pagingFields.page,
  }),

  async run(context, { q, tag, show, todoId, page }) {
    const [rows, staff] = await Promise.all([selectTodos(context.db, context.actor), selectStaff(context)]);
    const all = rows.map((row) => toShown(context, row));
    const matching = all.filter(
      (todo) =>
        holds(todo, q ?? "") &&
        (!tag || todo.tags.includes(tag)) &&
        (!show || todo.completed === (show === "done")),
    );
    return {
      own: slicePage(
        matching.filter(({ giver }) => !giver),
        page,
      ),
      given: matching.filter(({ giver }) => giver),
      isFiltered: [q, tag, show].some(Boolean),
      remaining: all.filter(({ type, completed }) => type === "task" && !completed).length,
      opened: todoId ? found(all.filter(({ id }) => id === todoId)) : null,
      staff: staff.map(({ id, name }) => ({ id, name })),
    };
  },
});
