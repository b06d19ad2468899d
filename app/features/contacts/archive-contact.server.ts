import { eq } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { defineOperation } from "~/access/operation.server";
import { resumePortalAccount, suspendPortalAccount } from "~/features/users/portal-accounts.server";
import { recordEvent } from "~/platform/events/record.server";
import { transact } from "~/platform/transact.server";
import { oneContact } from "./get-contact.server";
import { lockVisibleContact, requireNotRestricted } from "./records.server";
import { toContactView } from "./views.server";

export const archiveContact = defineOperation({
  needs: ["customers:archive", "customers:list"],
  input: oneContact,

  run: (context, { contactId }) =>
    transact(context.db, async (tx) => {
      const contact = await lockVisibleContact(tx, context.actor, contactId, "update");
      if (contact.archivedAt) return toContactView(tx, contact);

      const archivedAt = context.now();
      await tx.update(contacts).set({ archivedAt }).where(eq(contacts.id, contactId));
      // An archived file is in nobody's queue, so what its customer sent would go unanswered.
      await suspendPortalAccount(tx, contactId, archivedAt);
      await recordEvent(tx, context, { type: "contact.archived", contactId });
      return toContactView(tx, { ...contact, archivedAt });
    }),
});

export const restoreContact = defineOperation({
  needs: ["customers:archive", "customers:list"],
  input: oneContact,

  run: (context, { contactId }) =>
    transact(context.db, async (tx) => {
      const contact = await lockVisibleContact(tx, context.actor, contactId, "update");
      if (!contact.archivedAt) return toContactView(tx, contact);
      requireNotRestricted(contact);

      await tx.update(contacts).set({ archivedAt: null }).where(eq(contacts.id, contactId));
      await resumePortalAccount(tx, contactId);
      await recordEvent(tx, context, { type: "contact.restored", contactId });
      return toContactView(tx, { ...contact, archivedAt: null });
    }),
});
