import { and, eq, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { proceedings, steps } from "~db/schema/proceedings";
import { tasks } from "~db/schema/tasks";
import { users } from "~db/schema/users";
import { priorities } from "~db/vocabulary";
import { can, type Actor } from "~/access/actor";
import { today, type Context } from "~/access/operation.server";
import { responsibleFor } from "~/features/users/assignees.server";
import { workVisibleTo } from "~/features/users/office-work.server";
import { namedView } from "~/features/users/views.server";
import { found } from "~/platform/refusal";

export const taskView = z.object({
  id: z.string(),
  title: z.string(),
  notes: z.string().nullable(),
  priority: z.enum(priorities),
  assignedTo: z.string().nullable(),
  responsible: namedView.nullable().describe("Its assignee, or else its contact's"),
  contact: namedView.nullable(),
  proceeding: namedView.extend({ number: z.int() }).nullable(),
  step: namedView.nullable(),
  dueOn: z.iso.date().nullable(),
  isLate: z.boolean(),
  remindAt: z.iso.datetime().nullable(),
  createdBy: namedView,
  createdAt: z.iso.datetime(),
  doneAt: z.iso.datetime().nullable(),
  isFrozen: z.boolean().describe("Its contact is archived"),
});
export type TaskView = z.infer<typeof taskView>;

export const responsibleId = responsibleFor(tasks);

const responsibles = alias(users, "responsibles");
const creators = alias(users, "creators");

export function selectTasks(db: Database, actor: Actor, where: SQL | undefined) {
  return db
    .select({
      task: tasks,
      archivedAt: contacts.archivedAt,
      contact: { id: contacts.id, name: contacts.name },
      proceeding: { id: proceedings.id, name: proceedings.name, number: proceedings.number },
      step: { id: steps.id, name: steps.name },
      responsible: { id: responsibles.id, name: responsibles.name },
      createdBy: { id: creators.id, name: creators.name },
    })
    .from(tasks)
    .innerJoin(creators, eq(creators.id, tasks.createdBy))
    .leftJoin(contacts, eq(contacts.id, tasks.contactId))
    .leftJoin(proceedings, eq(proceedings.id, tasks.proceedingId))
    .leftJoin(steps, eq(steps.id, tasks.stepId))
    .leftJoin(responsibles, eq(responsibles.id, responsibleId))
    .where(and(workVisibleTo(actor, tasks.contactId), where));
}

type Selected = Awaited<ReturnType<typeof selectTasks>>[number];

export function toTaskView(context: Context, selected: Selected): TaskView {
  const { task, contact, proceeding, step, responsible, createdBy, archivedAt } = selected;
  const { id, title, notes, priority, assignedTo, dueOn } = task;
  const seesProceedings = can(context.actor, "proceedings:list");
  return {
    id,
    title,
    notes,
    priority,
    assignedTo,
    responsible,
    contact: contact?.id && contact.name ? { id: contact.id, name: contact.name } : null,
    proceeding: seesProceedings ? proceeding : null,
    step: seesProceedings ? step : null,
    dueOn,
    isLate: !task.doneAt && dueOn !== null && dueOn < today(context),
    remindAt: task.remindAt?.toISOString() ?? null,
    createdBy,
    createdAt: task.createdAt.toISOString(),
    doneAt: task.doneAt?.toISOString() ?? null,
    isFrozen: archivedAt !== null,
  };
}

export async function getTaskView(context: Context, taskId: string): Promise<TaskView> {
  return toTaskView(context, found(await selectTasks(context.db, context.actor, eq(tasks.id, taskId))));
}
