import { and, eq, lte, max, sql } from "drizzle-orm";
import { only } from "~db/client.server";
import { chats, messages } from "~db/schema/chats";
import { subquery } from "~db/sql";
import { defineOperation } from "~/access/operation.server";
import { markMessagesRead } from "~/features/notifications/settle.server";
import { id, optional } from "~/platform/input/fields.server";
import { enqueue } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { announceRead } from "./announce.server";
import { listChatViews } from "./chat-views.server";
import { advanceReadMark, lockVisibleChat, oneChat } from "./records.server";
import { isUnreadBy } from "./unread.server";
import { confirmReadingJob } from "./whatsapp.server";

export const markChatRead = defineOperation({
  needs: "chats:list",
  input: oneChat.extend({
    messageId: optional(id).describe("The last message seen. By default, the latest"),
  }),

  run: ({ db, actor, now }, { chatId, messageId }) =>
    transact(db, async (tx) => {
      const { chat } = await lockVisibleChat(tx, actor, chatId);
      const seqOf = (seen: string) =>
        subquery
          .select({ seq: messages.seq })
          .from(messages)
          .where(and(eq(messages.id, seen), eq(messages.chatId, chatId)));
      const isSeen = messageId ? lte(messages.seq, seqOf(messageId)) : undefined;
      const { seq, staffOnly, waMessageId } = only(
        await tx
          .select({
            seq: max(messages.seq),
            staffOnly: sql<boolean>`bool_and(${messages.internal})`,
            waMessageId: sql<string | null>`(array_agg(${messages.waMessageId} order by ${messages.seq} desc)
              filter (where ${messages.direction} = 'inbound'))[1]`,
          })
          .from(chats)
          .innerJoin(messages, isUnreadBy(actor))
          .where(and(eq(chats.id, chatId), isSeen)),
      );

      if (seq !== null) {
        await advanceReadMark(tx, chatId, actor.userId, seq);
        await announceRead(tx, chat, actor, { staffOnly });
      }
      if (waMessageId) await enqueue(tx, confirmReadingJob, { waMessageId });
      const seenIds = subquery
        .select({ id: messages.id })
        .from(messages)
        .where(and(eq(messages.chatId, chatId), isSeen));
      await markMessagesRead(tx, actor.userId, seenIds, now());
      return only(await listChatViews(tx, actor, eq(chats.id, chatId)));
    }),
});
