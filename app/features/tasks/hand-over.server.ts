import { eq, isNull, sql, type SQL } from "drizzle-orm";
import { tasks } from "~db/schema/tasks";
import { allOf } from "~db/sql";
import type { Actor } from "~/access/actor";
import { lockContacts } from "~/features/contacts/locks.server";
import { workVisibleTo } from "~/features/users/office-work.server";
import { successorOn, type Work } from "~/features/users/staff-work.server";
import { announceTasks } from "./records.server";

const isOpenTaskOf = (actor: Actor, userId: string): SQL =>
  allOf(eq(tasks.assignedTo, userId), isNull(tasks.doneAt), workVisibleTo(actor, tasks.contactId));

/** A task that is done stays with whoever had it. */
export const taskWork: Work = {
  count: (db, actor, userId) => db.$count(tasks, isOpenTaskOf(actor, userId)),

  async handOver(tx, { actor }, handOver) {
    const isTheirs = isOpenTaskOf(actor, handOver.fromId);
    await lockContacts(tx, tx.select({ id: tasks.contactId }).from(tasks).where(isTheirs), "key share");
    const successor = sql`case when ${isNull(tasks.contactId)} then ${handOver.toId}::uuid
      else ${successorOn(tasks, handOver)} end`;
    const moved = await tx
      .update(tasks)
      .set({ assignedTo: successor })
      .where(isTheirs)
      .returning({ contactId: tasks.contactId, assignedTo: tasks.assignedTo });
    await announceTasks(tx, moved);
    return moved.filter(({ assignedTo }) => assignedTo).length;
  },
};
