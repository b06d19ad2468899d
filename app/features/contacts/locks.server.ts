/** Locks that apply no visibility rule: for jobs, and for contacts that a visible query has chosen. */
import { eq, inArray, sql, type SQLWrapper } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import type { ContactRow } from "./records.server";

/** The weaker lock is for a caller that already holds one of its chats, which others may be waiting for. */
export async function lockContact(
  db: Database,
  contactId: string,
  strength: "update" | "no key update" = "update",
): Promise<ContactRow | undefined> {
  const [contact] = await db.select().from(contacts).where(eq(contacts.id, contactId)).for(strength);
  return contact;
}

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

/** Takes the lock that commands share, and answers whether the contact is still to be reminded of things. */
export async function lockUnlessArchived(tx: Transaction, contactId: string): Promise<boolean> {
  const [contact] = await tx.select().from(contacts).where(eq(contacts.id, contactId)).for("key share");
  return contact?.archivedAt === null;
}
