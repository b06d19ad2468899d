import { and, eq, exists, isNull, ne, notExists, or } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { events } from "~db/schema/events";
import { proceedings } from "~db/schema/proceedings";
import { subquery } from "~db/sql";
import type { Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { lockEmail, releaseEmail } from "~/features/users/emails.server";
import { revokeSessions } from "~/features/users/sessions.server";
import { recordEvent } from "~/platform/events/record.server";
import { conflict } from "~/platform/refusal";

/**
 * Someone who is on file may sign up by themselves, and so hold their address on a second, empty file. Inviting
 * them to the first one takes the address back, once the inviter has been told that it will.
 */
export async function takeOverSignUp(
  tx: Transaction,
  context: Context,
  contactId: string,
  { email, takesOver }: { email: string; takesOver?: string | null },
): Promise<void> {
  const holder = await lockEmail(tx, email);
  if (!holder?.contactId) return;

  const isMereSignUp = and(
    eq(contacts.id, holder.contactId),
    ne(contacts.id, contactId),
    eq(contacts.type, "lead"),
    or(isNull(contacts.assignedTo), visibleTo(context.actor, contacts.id)),
    exists(
      subquery
        .select()
        .from(events)
        .where(and(eq(events.contactId, contacts.id), eq(events.type, "contact.signedUp"))),
    ),
    notExists(subquery.select().from(proceedings).where(eq(proceedings.contactId, contacts.id))),
  );
  if ((await tx.$count(contacts, isMereSignUp)) === 0) return;
  if (takesOver !== email) throw conflict("auth.signedUpApart", { resubmitWith: { takesOver: email } });

  await releaseEmail(tx, holder.id);
  await revokeSessions(tx, context.now(), holder.id);
  await recordEvent(tx, context, { type: "contact.accessMoved", contactId: holder.contactId });
}
