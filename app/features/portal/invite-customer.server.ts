import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { openGeneralChat } from "~/features/chats/open-chats.server";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { invitationDays, invitePortalAccount } from "~/features/users/portal-accounts.server";
import { recordEvent } from "~/platform/events/record.server";
import { email, id } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";

/** Answers a link for staff to pass on. Inviting again is also how a forgotten password is replaced. */
export const inviteCustomer = defineOperation({
  needs: "customers:invite",
  input: z.object({ contactId: id, email }),

  run: (context, input) =>
    transact(context.db, async (tx) => {
      const { contactId } = input;
      const contact = await lockVisibleContact(tx, context.actor, contactId, "update");
      requireNotArchived(contact);

      const token = await invitePortalAccount(tx, contact, input.email, context.now());
      await openGeneralChat(tx, contactId, context.now());
      await recordEvent(tx, context, { type: "contact.invited", contactId });
      return { link: `${context.settings.appUrl}/auth/set-password?token=${token}`, days: invitationDays };
    }),
});
