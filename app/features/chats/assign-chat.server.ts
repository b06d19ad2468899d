import { and, eq, notInArray } from "drizzle-orm";
import { chats } from "~db/schema/chats";
import { defineOperation } from "~/access/operation.server";
import { listAssignable, requireAssignable } from "~/features/users/staff.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { recordEvent } from "~/platform/events/record.server";
import { id, optional } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";
import { announceChat } from "./announce.server";
import { findVisibleChat, lockVisibleChat, oneChat } from "./records.server";

export const listChatAssignees = defineOperation({
  needs: "chats:assign",
  input: oneChat,
  run: async ({ db, actor }, { chatId }) =>
    listAssignable(db, (await findVisibleChat(db, actor, chatId)).contactId),
});

/** With no assignee of its own, a chat follows its step's, or else its contact's. */
export const assignChat = defineOperation({
  needs: "chats:assign",
  input: oneChat.extend({ assignedTo: optional(id) }),

  run: (context, { chatId, assignedTo = null }) =>
    transact(context.db, async (tx) => {
      const { chat } = await lockVisibleChat(tx, context.actor, chatId);
      if (chat.assignedTo === assignedTo) return;
      if (assignedTo) await requireAssignable(tx, chat.contactId, assignedTo);

      await tx.update(chats).set({ assignedTo }).where(eq(chats.id, chatId));
      await recordEvent(tx, context, { type: "chat.assigned", contactId: chat.contactId, chatId });
      await announceChat(tx, chat);
    }),
});

/** A chat left with someone who can no longer open it would never be answered. */
export const releaseUnseenChats = defineSubscriber({
  on: ["contact.assigned", "contact.unassigned", "contact.unshared"],

  async react(tx, { contactId }) {
    const seeing = (await listAssignable(tx, contactId)).map((member) => member.id);
    const released = await tx
      .update(chats)
      .set({ assignedTo: null })
      .where(and(eq(chats.contactId, contactId), notInArray(chats.assignedTo, seeing)))
      .returning();
    for (const chat of released) await announceChat(tx, chat);
  },
});
