import { contacts } from "~db/schema/contacts";
import { isWorkOf, type Work } from "~/features/users/staff-work.server";
import { recordEvents } from "~/platform/events/record.server";
import { lockContacts } from "./locks.server";

const owned = { assignedTo: contacts.assignedTo, contactId: contacts.id };

export const contactWork: Work = {
  count: (db, actor, userId) => db.$count(contacts, isWorkOf(owned, actor, userId)),

  async handOver(tx, context, { fromId, toId }) {
    const isTheirs = isWorkOf(owned, context.actor, fromId);
    await lockContacts(tx, tx.select({ id: contacts.id }).from(contacts).where(isTheirs), "update");
    const moved = await tx
      .update(contacts)
      .set({ assignedTo: toId })
      .where(isTheirs)
      .returning({ contactId: contacts.id });
    await recordEvents(
      tx,
      context,
      moved.map(({ contactId }) => ({
        type: "contact.handedOver",
        contactId,
        userId: fromId,
        colleagueId: toId,
      })),
    );
    return moved.length;
  },
};
