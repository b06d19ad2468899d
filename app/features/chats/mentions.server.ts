import { z } from "zod";
import type { Database } from "~db/client.server";
import { users } from "~db/schema/users";
import { defineOperation } from "~/access/operation.server";
import { makeAssignable } from "~/features/contacts/make-assignable.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { id } from "~/platform/input/fields.server";
import { notFound } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { matchMentions } from "./mention-names";
import { tellMentioned } from "./notices.server";
import { contactIdOf, findVisibleMessage, lockVisibleChat } from "./records.server";

export async function findMentions(db: Database, text: string) {
  if (!text.includes("@")) return [];
  return matchMentions(
    text,
    await db.select({ id: users.id, name: users.name }).from(users).where(isActiveStaff),
  );
}

/** Someone who cannot see the contact was not told of their mention. This shares it with them, and tells them. */
export const shareWithMentioned = defineOperation({
  needs: ["staff", "chats:list", "customers:assign"],
  input: z.object({ messageId: id, userId: id, shareWith: id }),

  run: (context, { messageId, userId, shareWith }) =>
    transact(context.db, async (tx) => {
      const { message } = await findVisibleMessage(tx, context.actor, messageId);
      const { chat } = await lockVisibleChat(tx, context.actor, message.chatId);
      if (!message.details.mentions?.some((mention) => mention.id === userId)) throw notFound();

      await makeAssignable(tx, context, contactIdOf(chat), { assignedTo: userId, shareWith });
      await tellMentioned(tx, chat, message, [userId]);
    }),
});
