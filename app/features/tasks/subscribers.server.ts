import { and, eq, isNotNull, isNull } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { tasks } from "~db/schema/tasks";
import { notify } from "~/features/notifications/notify.server";
import { isStrandedBy, lossesOfSight } from "~/features/users/staff-work.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { inOneLine } from "~/platform/one-line";
import { announceTasks } from "./records.server";
import { responsibleId } from "./views.server";

const tellOfTask = defineSubscriber({
  on: ["task.assigned", "task.reminded"],

  async react(tx, event) {
    const [open] = await tx
      .select({ task: tasks, contactName: contacts.name, responsibleId })
      .from(tasks)
      .leftJoin(contacts, eq(contacts.id, tasks.contactId))
      .where(and(eq(tasks.id, event.taskId), isNull(tasks.doneAt)));
    if (!open) return;

    const { task, contactName } = open;
    await notify(
      tx,
      { ...event, contactId: task.contactId },
      {
        ...(event.type === "task.assigned"
          ? { rule: "taskAssigned", userId: event.userId }
          : { rule: "taskDue", userId: open.responsibleId ?? task.createdBy }),
        link: `/admin/tasks/${task.id}`,
        describe: () => inOneLine(task.title, contactName),
      },
    );
  },
});

/** A task left with someone who can no longer open it goes back to its contact's assignee. */
const releaseUnseenTasks = defineSubscriber({
  on: lossesOfSight,

  async react(tx, event) {
    const released = await tx
      .update(tasks)
      .set({ assignedTo: null })
      .where(and(isNull(tasks.doneAt), isNotNull(tasks.contactId), isStrandedBy(event, tasks)))
      .returning({ contactId: tasks.contactId });
    await announceTasks(tx, released);
  },
});

export const taskSubscribers = [tellOfTask, releaseUnseenTasks];
