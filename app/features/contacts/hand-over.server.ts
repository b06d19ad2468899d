import { inArray, sql, type SQLWrapper } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { isWorkOf, type Work } from "~/features/users/staff-work.server";
import { recordEvents } from "~/platform/events/record.server";

const owned = { assignedTo: contacts.assignedTo, contactId: contacts.id };

/** `lockVisibleContact` for all the contacts that a query names. Taking them in order avoids a deadlock. */
export async function lockContacts(
  tx: Transaction,
  contactIds: SQLWrapper,
  strength: "key share" | "update",
) {
  await tx
    .select({ locked: sql`1` })
    .from(contacts)
    .where(inArray(contacts.id, contactIds))
    .orderBy(contacts.id)
    .for(strength);
}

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
