import { eq } from "drizzle-orm";
import { tasks } from "~db/schema/tasks";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { aboutTask, changeTask, oneTask } from "./records.server";
import { getTaskView } from "./views.server";

const defineMark = (isDone: boolean) =>
  defineOperation({
    needs: ["tasks:list", "tasks:update"],
    input: oneTask,

    run: (context, { taskId }) =>
      changeTask(context, taskId, async (tx, task) => {
        if ((task.doneAt !== null) !== isDone) {
          const doneAt = isDone ? context.now() : null;
          await tx.update(tasks).set({ doneAt }).where(eq(tasks.id, taskId));
          await recordEvent(tx, context, {
            type: `task.${isDone ? "completed" : "reopened"}`,
            ...aboutTask(task),
          });
        }
        return getTaskView({ ...context, db: tx }, taskId);
      }),
  });

export const completeTask = defineMark(true);
export const reopenTask = defineMark(false);

export const deleteTask = defineOperation({
  needs: ["tasks:list", "tasks:update"],
  input: oneTask,

  run: (context, { taskId }) =>
    changeTask(context, taskId, async (tx, task) => {
      await tx.delete(tasks).where(eq(tasks.id, taskId));
      await recordEvent(tx, context, { type: "task.deleted", ...aboutTask(task) });
      return { id: taskId };
    }),
});
