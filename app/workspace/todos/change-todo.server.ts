import { and, eq } from "drizzle-orm";
import { v7 as newId } from "uuid";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { todos } from "~db/schema/todos";
import { todoTypes } from "~db/vocabulary";
import type { Context } from "~/access/operation.server";
import { notify } from "~/features/notifications/notify.server";
import { requireStaffMember } from "~/features/users/staff.server";
import { retypeChecklist, tick, withOwnIds } from "~/platform/checklist";
import { recordEvent } from "~/platform/events/record.server";
import { anyText, day, flag, id, listOf, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { chooseDueDate, isoInstant } from "~/platform/input/moments.server";
import { conflict, required } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { labelIds } from "../labels/labels.server";
import { mostTodos, rearrange } from "./order-todos.server";
import { define, seenBy, selectTodos, tags, toTodoView, type TodoRow, type TodoView } from "./records.server";

const mostSubTasks = 100;

export const todoFields = z.object({
  title: anyText(300).optional(),
  notes: optional(anyText(10_000)),
  completed: z.boolean().optional(),
  dueDate: optional(isoInstant),
  priority: wholeNumber(0, 2).optional(),
  tags: labelIds.optional(),
  assignedTo: optional(id),
  subTasks: z
    .array(z.object({ id: optional(anyText(60)), title: anyText(300), completed: flag }))
    .max(mostSubTasks)
    .optional(),
});

type Change = z.output<typeof todoFields>;

const readBack = async (tx: Transaction, { actor }: Context, todoId: string): Promise<TodoView> =>
  toTodoView(actor, only(await selectTodos(tx, actor, eq(todos.id, todoId))));

function startTodo(context: Context, type: TodoRow["type"], title: string): Promise<TodoView> {
  const todo = {
    id: newId(),
    ownerId: context.actor.userId,
    type,
    title,
    order: 0,
    createdAt: context.now(),
  };
  return transact(context.db, async (tx) => {
    await rearrange(tx, context, async (ids) => {
      if (ids.length >= mostTodos) throw conflict("todos.tooMany", { values: { maximum: mostTodos } });
      await tx.insert(todos).values(todo);
      return [todo.id, ...ids];
    });
    return readBack(tx, context, todo.id);
  });
}

async function tellAssignee(tx: Transaction, context: Context, todo: TodoRow, userId: string): Promise<void> {
  const eventId = await recordEvent(tx, context, { type: "workspace.todoAssigned", userId });
  const cause = { id: eventId, contactId: null, actorId: context.actor.userId, at: context.now() };
  await notify(tx, cause, {
    rule: "todoAssigned",
    userId,
    link: `/apps/tasks/${todo.id}`,
    describe: () => todo.title,
  });
}

/** Null when the caller has no such to-do. Only its owner changes its tags and its assignee. */
function changeTodo(
  context: Context,
  todoId: string,
  decide: (todo: TodoRow) => Change,
): Promise<TodoView | null> {
  return transact(context.db, async (tx) => {
    const [todo] = await tx
      .select()
      .from(todos)
      .where(seenBy(context.actor, eq(todos.id, todoId)))
      .for("no key update");
    if (!todo) return null;
    const { tags: tagIds, assignedTo: wanted, subTasks = todo.subTasks, ...columns } = decide(todo);
    const isOwn = todo.ownerId === context.actor.userId;
    const assignedTo = isOwn && wanted !== undefined ? wanted : todo.assignedTo;
    const newcomer = assignedTo !== todo.assignedTo && assignedTo;

    if (newcomer) await requireStaffMember(tx, newcomer);
    if (isOwn && tagIds) await tags.set(tx, todo, tagIds, "tags");
    const changed = await tx
      .update(todos)
      .set({ ...columns, assignedTo, subTasks: withOwnIds(subTasks) })
      .where(eq(todos.id, todoId))
      .returning();
    if (newcomer) await tellAssignee(tx, context, only(changed), newcomer);
    return readBack(tx, context, todoId);
  });
}

const type = z.enum(todoTypes).default("task");

export const createBlankTodo = define({
  input: z.object({ type }),
  run: (context, { type }) => startTodo(context, type, ""),
});

export const addTodo = define({
  input: z.object({ type, title: text(300) }),
  run: (context, { type, title }) => startTodo(context, type, title),
});

export const updateTodo = define({
  input: todoFields.extend({ id }),
  run: (context, { id, ...fields }) => changeTodo(context, id, () => fields),
});

/** The page's form, which has subtasks as lines and the due date as a day. */
export const saveTodo = define({
  input: todoFields.pick({ notes: true, priority: true, tags: true, assignedTo: true }).extend({
    todoId: id,
    title: text(300),
    dueOn: optional(day),
    lines: listOf(text(300), mostSubTasks).optional(),
  }),

  async run(context, { todoId, dueOn, lines, ...fields }) {
    await required(
      changeTodo(context, todoId, ({ dueDate, subTasks }) => ({
        ...fields,
        dueDate: chooseDueDate(context.firm.timeZone, dueOn, dueDate),
        subTasks: lines && retypeChecklist(subTasks, lines, "title"),
      })),
    );
  },
});

export const tickTodo = define({
  input: z.object({ id, subTaskId: z.string().optional(), completed: flag }),

  run: (context, { id, subTaskId, completed }) =>
    changeTodo(context, id, ({ subTasks }) =>
      subTaskId ? { subTasks: tick(subTasks, subTaskId, completed) } : { completed },
    ),
});

/** An assignee only gives it back. */
export const deleteTodo = define({
  input: z.object({ id }),

  async run({ db, actor }, { id }) {
    await db.delete(todos).where(and(eq(todos.id, id), eq(todos.ownerId, actor.userId)));
    await db
      .update(todos)
      .set({ assignedTo: null })
      .where(and(eq(todos.id, id), eq(todos.assignedTo, actor.userId)));
    return true;
  },
});
