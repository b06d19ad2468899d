import { chats } from "~db/schema/chats";
import { lockContacts } from "~/features/contacts/locks.server";
import { isWorkOf, successorOn, type Work } from "~/features/users/staff-work.server";
import { announceChat } from "./announce.server";

/** Only the chats with an assignee of their own. The rest follow their step or their contact. */
export const chatWork: Work = {
  count: (db, actor, userId) => db.$count(chats, isWorkOf(chats, actor, userId)),

  async handOver(tx, { actor }, handOver) {
    const isTheirs = isWorkOf(chats, actor, handOver.fromId);
    await lockContacts(tx, tx.select({ id: chats.contactId }).from(chats).where(isTheirs), "key share");
    const moved = await tx
      .update(chats)
      .set({ assignedTo: successorOn(chats, handOver) })
      .where(isTheirs)
      .returning();
    for (const chat of moved) await announceChat(tx, chat);
    return moved.filter(({ assignedTo }) => assignedTo).length;
  },
};
