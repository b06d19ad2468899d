import { eq, inArray } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { contactShares } from "~db/schema/access";
import { contacts } from "~db/schema/contacts";
import { events } from "~db/schema/events";
import type { Visit } from "~/access/operation.server";
import { languageOfAbsent } from "~/features/notifications/readers.server";
import { renamePortalAccount } from "~/features/users/portal-accounts.server";
import { translators } from "~/i18n/translate.server";
import { recordEvent } from "~/platform/events/record.server";
import { fileParts } from "../parts.server";

async function eraseParts(tx: Transaction, visit: Visit, contactIds: string[]): Promise<void> {
  for (const part of fileParts.toReversed()) await part.erase(tx, contactIds, visit);
}

/** Leaves an anonymous contact, on which the accounts and the audit trail still hang. The caller holds its lock alone. */
export async function eraseFile(tx: Transaction, visit: Visit, contactId: string): Promise<void> {
  await eraseParts(tx, visit, [contactId]);

  const firmLanguage = languageOfAbsent(null, visit.firm);
  const at = visit.now();
  const anonymous = await tx
    .update(contacts)
    .set({
      firstName: translators[firmLanguage].t("lifecycle:erasure.anonymous"),
      nameKey: "",
      ...{ lastName: null, birthDate: null, gender: null, nationality: null, language: null },
      ...{ address: null, city: null, utm: null, lostReason: null, score: null, verdict: null },
      ...{ updatedAt: at, archivedAt: at, restrictedAt: at, erasedAt: at, keepUntil: null },
    })
    .where(eq(contacts.id, contactId))
    .returning();
  await renamePortalAccount(tx, only(anonymous));
  await recordEvent(tx, visit, { type: "contact.erased", contactId });
}

/** For contacts that should never have been made, and that have no account or contract. Nothing of them remains. */
export async function deleteContacts(tx: Transaction, visit: Visit, contactIds: string[]): Promise<void> {
  await eraseParts(tx, visit, contactIds);
  for (const table of [events, contactShares])
    await tx.delete(table).where(inArray(table.contactId, contactIds));
  await tx.delete(contacts).where(inArray(contacts.id, contactIds));
}
