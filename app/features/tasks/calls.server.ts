import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { pageOf } from "~/platform/paging/fields.server";
import { completeTask, deleteTask, reopenTask } from "./finish-task.server";
import { getTask, listTasks } from "./list-tasks.server";
import { createTask, updateTask } from "./save-task.server";
import { taskView } from "./views.server";

const path = "/api/v1/admin/tasks";
const one = { path: `${path}/{id}`, params: { id: "taskId" }, output: taskView };

export const taskCalls = [
  defineCall({
    method: "GET",
    path,
    summary: "List and search tasks",
    operation: listTasks,
    output: pageOf(taskView),
  }),
  defineCall({
    method: "POST",
    path,
    summary: "Create a task, for the caller unless `assignedTo` is given",
    operation: createTask,
    output: taskView,
  }),
  defineCall({ ...one, method: "GET", summary: "One task", operation: getTask }),
  defineCall({
    ...one,
    method: "PATCH",
    summary: "Change the given fields of a task",
    operation: updateTask,
  }),
  defineCall({
    ...one,
    method: "DELETE",
    summary: "Delete a task",
    operation: deleteTask,
    output: z.object({ id: z.string() }),
  }),
  defineCall({
    ...one,
    method: "POST",
    path: `${one.path}/complete`,
    summary: "Mark a task as done",
    operation: completeTask,
  }),
  defineCall({
    ...one,
    method: "POST",
    path: `${one.path}/reopen`,
    summary: "Mark a task as open again",
    operation: reopenTask,
  }),
];
