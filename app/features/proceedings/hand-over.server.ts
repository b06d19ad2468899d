import { steps } from "~db/schema/proceedings";
import { announceChange } from "~/access/announce.server";
import { lockContacts } from "~/features/contacts/locks.server";
import { isWorkOf, successorOn, type Work } from "~/features/users/staff-work.server";

/** Closed steps go too: their chats stay open, and follow the step's assignee. */
export const stepWork: Work = {
  count: (db, actor, userId) => db.$count(steps, isWorkOf(steps, actor, userId)),

  async handOver(tx, { actor }, handOver) {
    const isTheirs = isWorkOf(steps, actor, handOver.fromId);
    await lockContacts(tx, tx.select({ id: steps.contactId }).from(steps).where(isTheirs), "key share");
    const moved = await tx
      .update(steps)
      .set({ assignedTo: successorOn(steps, handOver) })
      .where(isTheirs)
      .returning({ contactId: steps.contactId, assignedTo: steps.assignedTo });
    for (const contactId of new Set(moved.map((step) => step.contactId)))
      await announceChange(tx, { contactId, part: "proceedings" });
    return moved.filter(({ assignedTo }) => assignedTo).length;
  },
};
