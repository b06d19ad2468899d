import { intent } from "~/http/form.server";
import { completeTask, reopenTask } from "./finish-task.server";
import { createTask } from "./save-task.server";

export const markIntents = {
  completeTask: intent(completeTask, { notice: "tasks.completed" }),
  reopenTask: intent(reopenTask),
};

/** For every page that lists tasks. */
export const taskIntents = { createTask: intent(createTask, { notice: "tasks.created" }), ...markIntents };
