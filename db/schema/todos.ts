import { sql } from "drizzle-orm";
import { boolean, check, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { todoTypes } from "../vocabulary";
import { labelLinks } from "./labels";
import { owningUser, users } from "./users";

export const todos = pgTable(
  "todos",
  {
    id: id(),
    ownerId: owningUser(),
    type: text({ enum: todoTypes }).notNull(),
    title: text().notNull(),
    notes: text(),
    completed: boolean().notNull().default(false),
    dueDate: instant(),
    priority: integer().notNull().default(1),
    assignedTo: uuid().references(() => users.id),
    subTasks: jsonb().$type<{ id: string; title: string; completed: boolean }[]>().notNull().default([]),
    order: integer().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.ownerId, table.order),
    index().on(table.assignedTo),
    check("todos_type", oneOf(table.type, todoTypes)),
    check("todos_priority", sql`${table.priority} between 0 and 2`),
  ],
);

export const todoTags = labelLinks("todo_tags", () => todos.id);
