import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { tasks } from "~db/schema/tasks";
import { announceChange } from "~/access/announce.server";
import type { Context } from "~/access/operation.server";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { id } from "~/platform/input/fields.server";
import { found, notFound } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

export type TaskRow = typeof tasks.$inferSelect;

export const oneTask = z.object({ taskId: id });

export const aboutTask = ({ id: taskId, contactId }: TaskRow) => ({ taskId, contactId });

export async function announceTasks(tx: Transaction, changed: Pick<TaskRow, "contactId">[]): Promise<void> {
  for (const contactId of new Set(changed.map((task) => task.contactId)))
    if (contactId) await announceChange(tx, { contactId, part: "tasks" });
}

/** The frame of a command on one task: it locks what the actor may see, and tells open pages after. */
export function changeTask<Result>(
  context: Context,
  taskId: string,
  change: (tx: Transaction, task: TaskRow) => Promise<Result>,
): Promise<Result> {
  return transact(context.db, async (tx) => {
    const isIt = eq(tasks.id, taskId);
    const { contactId } = found(await tx.select().from(tasks).where(isIt));
    if (contactId) requireNotArchived(await lockVisibleContact(tx, context.actor, contactId));
    const task = found(await tx.select().from(tasks).where(isIt).for("no key update"));
    // It was given a contact while this waited, and not one that was checked above.
    if (task.contactId !== contactId) throw notFound();

    const result = await change(tx, task);
    await announceTasks(tx, [task]);
    return result;
  });
}
