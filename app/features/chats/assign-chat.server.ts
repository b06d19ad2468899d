import { eq } from "drizzle-orm";
import { chats } from "~db/schema/chats";
import { defineOperation } from "~/access/operation.server";
import { assigneeFields, makeAssignable } from "~/features/contacts/make-assignable.server";
import { isStrandedBy, lossesOfSight } from "~/features/users/staff-work.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { recordEvent } from "~/platform/events/record.server";
import { optional, text } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { transact } from "~/platform/transact.server";
import { announceChat } from "./announce.server";
import { aboutChat, lockVisibleChat, oneChat } from "./records.server";
import { sendMessage } from "./send-message.server";

/** With no assignee of its own, a chat follows its step's, or else its contact's. */
export const assignChat = defineOperation({
  needs: "chats:assign",
  input: oneChat.extend({ ...assigneeFields, note: optional(text(limits.chatCharacters)) }),

  run: (context, { chatId, assignedTo = null, shareWith, note }) =>
    transact(context.db, async (tx) => {
      const { chat } = await lockVisibleChat(tx, context.actor, chatId);
      const about = aboutChat(chat);
      if (chat.assignedTo !== assignedTo) {
        if (assignedTo) await makeAssignable(tx, context, about.contactId, { assignedTo, shareWith });
        await tx.update(chats).set({ assignedTo }).where(eq(chats.id, chatId));
        await recordEvent(tx, context, { type: "chat.assigned", ...about });
        await announceChat(tx, chat);
      }
      if (note) await sendMessage({ ...context, db: tx }, { chatId, value: note, internal: true });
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
