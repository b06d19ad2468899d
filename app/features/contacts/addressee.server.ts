import { and, desc, eq, isNull } from "drizzle-orm";
import { only, type Database } from "~db/client.server";
import { contacts, identities } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { languageOfAbsent } from "~/features/notifications/readers.server";
import type { Firm } from "~/platform/firm.server";

/** Where and how to write to a contact. What they chose in the portal wins over what staff took down. */
export async function findAddressee(db: Database, firm: Firm, contactId: string) {
  const contact = only(await db.select().from(contacts).where(eq(contacts.id, contactId)));
  const [account] = await db
    .select()
    .from(users)
    .where(
      and(eq(users.contactId, contactId), isNull(users.deactivatedAt), eq(users.awaitsConfirmation, false)),
    );
  const [identity] = await db
    .select()
    .from(identities)
    .where(and(eq(identities.contactId, contactId), eq(identities.kind, "email")))
    .orderBy(desc(identities.isPrimary));

  return {
    userId: account?.id ?? null,
    name: contact.name,
    firstName: contact.firstName,
    email: contact.archivedAt ? null : (account?.email ?? identity?.value ?? null),
    language: languageOfAbsent(account?.language ?? contact.language, firm),
    timeZone: account?.timeZone ?? null,
  };
}
