import { eq } from "drizzle-orm";
import { chats } from "~db/schema/chats";
import { defineOperation } from "~/access/operation.server";
import { assigneeFields, makeAssignable } from "~/features/contacts/make-assignable.server";
import { isStrandedBy, lossesOfSight } from "~/features/users/staff-work.server";
import { listCandidates } from "~/features/users/staff.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { recordEvent } from "~/platform/events/record.server";
import { transact } from "~/platform/transact.server";
import { announceChat } from "./announce.server";
import { findVisibleChat, lockVisibleChat, oneChat } from "./records.server";

export const listChatAssignees = defineOperation({
  needs: "chats:assign",
  input: oneChat,
  run: async (context, { chatId }) =>
    listCandidates(context, (await findVisibleChat(context.db, context.actor, chatId)).contactId),
});

/** With no assignee of its own, a chat follows its step's, or else its contact's. */
export const assignChat = defineOperation({
  needs: "chats:assign",
  input: oneChat.extend(assigneeFields),

  run: (context, { chatId, assignedTo = null, shareWith }) =>
    transact(context.db, async (tx) => {
      const { chat } = await lockVisibleChat(tx, context.actor, chatId);
      if (chat.assignedTo === assignedTo) return;
      if (assignedTo) await makeAssignable(tx, context, chat.contactId, { assignedTo, shareWith });

      await tx.update(chats).set({ assignedTo }).where(eq(chats.id, chatId));
      await recordEvent(tx, context, { type: "chat.assigned", contactId: chat.contactId, chatId });
      await announceChat(tx, chat);
    }),
});

/** A chat left with someone who can no longer open it would never be answered. */
export const releaseUnseenChats = defineSubscriber({
  on: lossesOfSight,

  async react(tx, event) {
    const released = await tx
      .update(chats)
      .set({ assignedTo: null })
      .where(isStrandedBy(event, chats))
      .returning();
    for (const chat of released) await announceChat(tx, chat);
  },
});
