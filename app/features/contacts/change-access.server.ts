import { and, eq, inArray } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { contactShares, groups } from "~db/schema/access";
import { contacts } from "~db/schema/contacts";
import { defineOperation, type Context } from "~/access/operation.server";
import { listViewers } from "~/access/visibility.server";
import { requireStaffMember } from "~/features/users/staff.server";
import { recordEvent, type Author } from "~/platform/events/record.server";
import { id, listOf, optional } from "~/platform/input/fields.server";
import { disconnect } from "~/platform/live/publish.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { oneContact } from "./get-contact.server";
import { lockVisibleContact, type ContactRow } from "./records.server";

/** Runs a change of who sees a contact, and closes the sockets of those who no longer do. */
async function changeAccess(
  tx: Transaction,
  { actor }: Context,
  contactId: string,
  change: (contact: ContactRow) => Promise<void>,
) {
  const listViewerIds = async () => (await listViewers(tx, contactId)).map(({ userId }) => userId);
  const contact = await lockVisibleContact(tx, actor, contactId, "update");
  const before = await listViewerIds();
  await change(contact);

  const after = await listViewerIds();
  const shutOut = before.filter((userId) => !after.includes(userId));
  await disconnect(tx, shutOut);
  return { contactId, isStillVisible: after.includes(actor.userId) };
}

export function reassign(tx: Transaction, context: Context, contactId: string, userId: string | null) {
  return changeAccess(tx, context, contactId, async (contact) => {
    if (contact.assignedTo === userId) return;
    if (userId) await requireStaffMember(tx, userId);

    await tx.update(contacts).set({ assignedTo: userId }).where(eq(contacts.id, contactId));
    if (userId) await recordEvent(tx, context, { type: "contact.assigned", contactId, userId });
    else await recordEvent(tx, context, { type: "contact.unassigned", contactId });
  });
}

export const assignContact = defineOperation({
  needs: "customers:assign",
  input: oneContact.extend({ assignedTo: optional(id) }),
  run: (context, { contactId, assignedTo = null }) =>
    transact(context.db, (tx) => reassign(tx, context, contactId, assignedTo)),
});

/** Leaves the contact shared with exactly these groups. */
export const shareContact = defineOperation({
  needs: "customers:assign",
  input: oneContact.extend({ groupIds: listOf(id, 200).default([]) }),

  run: (context, { contactId, groupIds }) =>
    transact(context.db, (tx) =>
      changeAccess(tx, context, contactId, async () => {
        const wanted = new Set(groupIds);
        const known = await tx.$count(groups, inArray(groups.id, groupIds));
        if (known !== wanted.size) throw invalidField("groupIds", "contacts.unknownGroup");

        const ofContact = eq(contactShares.contactId, contactId);
        for (const { groupId } of await tx.select().from(contactShares).where(ofContact)) {
          if (wanted.delete(groupId)) continue;
          await tx.delete(contactShares).where(and(ofContact, eq(contactShares.groupId, groupId)));
          await recordEvent(tx, context, { type: "contact.unshared", contactId, groupId });
        }
        for (const groupId of wanted) await shareWithGroup(tx, context, contactId, groupId);
      }),
    ),
});

export async function shareWithGroup(tx: Transaction, author: Author, contactId: string, groupId: string) {
  const added = await tx
    .insert(contactShares)
    .values({ contactId, groupId })
    .onConflictDoNothing()
    .returning();
  if (added.length > 0) await recordEvent(tx, author, { type: "contact.shared", contactId, groupId });
}

export async function assignByRotation(tx: Transaction, author: Author, contactId: string, userId: string) {
  await tx.update(contacts).set({ assignedTo: userId }).where(eq(contacts.id, contactId));
  await recordEvent(tx, author, { type: "contact.routed", contactId, userId });
}
