import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { openGeneralChat } from "~/features/chats/open-chats.server";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { invitationDays } from "~/features/users/account-mails.server";
import { invitePortalAccount } from "~/features/users/portal-accounts.server";
import { recordEvent } from "~/platform/events/record.server";
import { email, id, optional } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";
import { takeOverSignUp } from "./take-over-sign-up.server";

/** Mails a link, and answers it too, for staff to pass on to someone who does not read their mail. */
export const inviteCustomer = defineOperation({
  needs: "customers:invite",
  input: z.object({ contactId: id, email, takesOver: optional(email) }),

  run: (context, input) =>
    transact(context.db, async (tx) => {
      const { contactId } = input;
      const contact = await lockVisibleContact(tx, context.actor, contactId, "update");
      requireNotArchived(contact);

      await takeOverSignUp(tx, context, contactId, input);
      const link = await invitePortalAccount(tx, context, contact, input.email);
      await openGeneralChat(tx, contactId, context.now());
      await recordEvent(tx, context, { type: "contact.invited", contactId });
      return { link, days: invitationDays, isMailed: context.settings.mail !== null };
    }),
});
