import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { findVisibleMessage } from "~/features/chats/records.server";
import { viewMessage } from "~/features/chats/send-message.server";
import { deliverChatJob, requireConnection, requireOpenWindow } from "~/features/chats/whatsapp.server";
import { amendMessage, rereadMessage } from "~/features/chats/write-message.server";
import { requireNotArchived } from "~/features/contacts/records.server";
import { id } from "~/platform/input/fields.server";
import { enqueue } from "~/platform/queue/jobs.server";
import { conflict } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { lockVisibleLine } from "../records.server";

/** For a message that failed, or whose fate is unknown. Any other is left as it is. */
export const retryMessage = defineOperation({
  needs: ["staff", "chats:list", "chats:send"],
  input: z.object({ messageId: id }),

  run: (context, { messageId }) =>
    transact(context.db, async (tx) => {
      const { actor, now } = context;
      const { chatId } = (await findVisibleMessage(tx, actor, messageId)).message;
      const { chat, contact } = await lockVisibleLine(tx, actor, chatId);
      const message = await rereadMessage(tx, messageId);

      if (message.status === "failed" || message.status === "unknown") {
        requireConnection(context);
        requireNotArchived(contact);
        if (!message.details.template) requireOpenWindow(chat, now());
        if (message.dueAt && message.dueAt > now()) throw conflict("whatsapp.mustWait");
        await amendMessage(tx, chat, message, {
          status: "pending",
          failureCode: null,
          dueAt: null,
          waMessageId: null,
        });
        await enqueue(tx, deliverChatJob, { chatId: chat.id });
      }
      return viewMessage(tx, actor, message);
    }),
});
