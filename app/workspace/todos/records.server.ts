import { eq, ne, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { todos, todoTags } from "~db/schema/todos";
import { users } from "~db/schema/users";
import { allOf } from "~db/sql";
import { todoTypes } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import { operationsOf } from "~/access/workspace.server";
import { labelsOf } from "../labels/labels.server";

export type TodoRow = typeof todos.$inferSelect;

export const define = operationsOf("todos");

export const tags = labelsOf("todos", todoTags);

export const todoView = z.object({
  id: z.string(),
  type: z.enum(todoTypes),
  title: z.string(),
  notes: z.string().nullable(),
  completed: z.boolean(),
  dueDate: z.string().nullable(),
  priority: z.int().describe("0 is low and 2 is high"),
  tags: z.array(z.string()),
  assignedTo: z.string().nullable(),
  subTasks: z.array(z.object({ id: z.string(), title: z.string(), completed: z.boolean() })),
  order: z.int(),
});
export type TodoView = z.infer<typeof todoView>;

export const seenBy = ({ userId }: Actor, where?: SQL): SQL =>
  allOf(sql`(${eq(todos.ownerId, userId)} or ${eq(todos.assignedTo, userId)})`, where);

const assignees = alias(users, "assignees");

/** The reader's own in their order, and then those that colleagues gave them. */
export const selectTodos = (db: Database, actor: Actor, where?: SQL) =>
  db
    .select({ todo: todos, tagIds: tags.idsOn(todos.id), owner: users.name, assignee: assignees.name })
    .from(todos)
    .innerJoin(users, eq(users.id, todos.ownerId))
    .leftJoin(assignees, eq(assignees.id, todos.assignedTo))
    .where(seenBy(actor, where))
    .orderBy(ne(todos.ownerId, actor.userId), todos.order, todos.id);

/** Tags are their owner's alone. */
export function toTodoView(
  { userId }: Actor,
  { todo, tagIds }: { todo: TodoRow; tagIds: string[] },
): TodoView {
  const { id, type, title, notes, completed, priority, assignedTo, subTasks, order } = todo;
  const dueDate = todo.dueDate?.toISOString() ?? null;
  return {
    id,
    type,
    title,
    notes,
    completed,
    dueDate,
    priority,
    tags: todo.ownerId === userId ? tagIds : [],
    assignedTo,
    subTasks,
    order,
  };
}
