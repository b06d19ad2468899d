import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { enveloped } from "~/http/calls/envelope.server";
import { tagCalls } from "../labels/calls.server";
import { createBlankTodo, deleteTodo, todoFields, updateTodo } from "./change-todo.server";
import { getTodo, listAllTodos, searchTodos } from "./list-todos.server";
import { orderTodos } from "./order-todos.server";
import { tags, todoView } from "./records.server";

const base = "/api/apps/tasks";
const path = `${base}/task`;
const list = z.array(todoView);

export const todoCalls = [
  ...tagCalls(tags, `${base}/tag`, `${base}/tag`),
  defineCall({
    method: "GET",
    path: `${base}/all`,
    summary: "The caller's to-dos in order, then those assigned to them",
    operation: listAllTodos,
    output: list,
  }),
  defineCall({
    method: "GET",
    path: `${base}/search`,
    summary: "Those whose title or notes match. Each title is escaped HTML, with its matches in <mark>",
    operation: searchTodos,
    output: list,
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/order`,
    summary: "Put the caller's to-dos in the order sent",
    operation: orderTodos,
    output: list,
  }),
  defineCall({
    method: "GET",
    path,
    summary: "One to-do, or null",
    operation: getTodo,
    output: todoView.nullable(),
  }),
  defineCall({
    method: "POST",
    path,
    summary: "Add a blank task or section, at the top",
    operation: createBlankTodo,
    output: todoView,
  }),
  defineCall({
    method: "PATCH",
    path,
    summary: "Change the fields sent. Null if there is no such to-do",
    operation: updateTodo,
    body: enveloped("task", todoFields, { withId: true }),
    output: todoView.nullable(),
  }),
  defineCall({
    method: "DELETE",
    path,
    summary: "Delete a to-do, or give back one that was assigned. True even if there was none",
    operation: deleteTodo,
    output: z.boolean(),
  }),
];
