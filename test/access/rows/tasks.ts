import { createTask } from "~/features/tasks/save-task.server";
import { advisers, itsStaff } from "../answers";

export async function prepare({ actors, ids }) {
  const { id: taskId } = await createTask(actors.owner, { title: "Call Lucía", stepId: ids.stepId });
  return { taskId };
}

export const pages = {
  "/admin/tasks": advisers,
  "/admin/tasks?show=all&dialog=task&find=luc": advisers,
  "/admin/tasks?dialog=task&find=:contactId": itsStaff,
  "/admin/tasks/:taskId": itsStaff,
  "/admin/tasks/:taskId?dialog=task": itsStaff,
};

const markForms = {
  completeTask: [itsStaff, { taskId: ":taskId" }],
  reopenTask: [itsStaff, { taskId: ":taskId" }],
};

/** The intents of every page that lists tasks. */
export const taskForms = { createTask: [itsStaff, { title: "Call", stepId: ":stepId" }], ...markForms };

export const forms = {
  "/admin/tasks": taskForms,
  "/admin/tasks/:taskId": {
    updateTask: [itsStaff, { title: "Write" }],
    deleteTask: [itsStaff],
    ...markForms,
  },
};

export const calls = {
  "GET /api/v1/admin/tasks": [advisers],
  "POST /api/v1/admin/tasks": [itsStaff, { title: "Call", stepId: ":stepId" }],
  "GET /api/v1/admin/tasks/:taskId": [itsStaff],
  "PATCH /api/v1/admin/tasks/:taskId": [itsStaff, { priority: "high" }],
  "DELETE /api/v1/admin/tasks/:taskId": [itsStaff],
  "POST /api/v1/admin/tasks/:taskId/complete": [itsStaff],
  "POST /api/v1/admin/tasks/:taskId/reopen": [itsStaff],
};
