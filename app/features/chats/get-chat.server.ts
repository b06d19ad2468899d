import { and, eq, lt, type SQL } from "drizzle-orm";
import { z } from "zod";
import { chats, messages } from "~db/schema/chats";
import { defineOperation, type Context } from "~/access/operation.server";
import { getPreview } from "~/platform/files/previews.server";
import { downloadFields, releaseFile } from "~/platform/files/views.server";
import { flag, id, optional } from "~/platform/input/fields.server";
import { found, notFound } from "~/platform/refusal";
import { listChatViews } from "./chat-views.server";
import { listMessageViews } from "./message-views.server";
import { findVisibleChat, oneChat, visibleChats } from "./records.server";
import { isReadableBy } from "./unread.server";

const messagesPerPage = 50;

const earlierThan = optional(id).describe("A message's id: the messages before it");

async function readMessages({ db, actor }: Context, chatId: string, before?: string | null) {
  const inChat = eq(messages.chatId, chatId);
  const bound = before
    ? found(
        await db
          .select()
          .from(messages)
          .where(and(inChat, eq(messages.id, before), isReadableBy(actor))),
      )
    : null;
  const where = and(inChat, bound ? lt(messages.seq, bound.seq) : undefined);
  const newest = await listMessageViews(db, actor, where, messagesPerPage + 1);
  return { messages: newest.slice(-messagesPerPage), hasEarlier: newest.length > messagesPerPage };
}

/** One chat with a page of its messages. */
export async function readThread(context: Context, which: SQL | undefined, before?: string | null) {
  const chat = found(await listChatViews(context.db, context.actor, which));
  return { ...chat, ...(await readMessages(context, chat.id, before)), isLatest: !before };
}

export type Thread = Awaited<ReturnType<typeof readThread>>;

export const getThread = defineOperation({
  needs: "chats:list",
  input: oneChat.extend({ earlierThan }),
  run: (context, input) => readThread(context, eq(chats.id, input.chatId), input.earlierThan),
});

export const getStepThread = defineOperation({
  needs: "chats:list",
  input: z.object({ stepId: id }),
  run: (context, { stepId }) => readThread(context, eq(chats.stepId, stepId)),
});

export const listMessages = defineOperation({
  needs: "chats:list",
  input: oneChat.extend({ before: earlierThan }),

  async run(context, { chatId, before }) {
    await findVisibleChat(context.db, context.actor, chatId);
    return (await readMessages(context, chatId, before)).messages;
  },
});

export const downloadAttachment = defineOperation({
  needs: "chats:list",
  input: z.object({
    messageId: id,
    preview: flag.describe("For a picture, a smaller copy if there is one"),
    ...downloadFields,
  }),

  async run(context, { messageId, preview, ...options }) {
    const { db, actor } = context;
    const { fileId, contactId } = found(
      await db
        .select({ fileId: messages.fileId, contactId: chats.contactId })
        .from(messages)
        .innerJoin(chats, eq(chats.id, messages.chatId))
        .where(visibleChats(actor, and(eq(messages.id, messageId), isReadableBy(actor)))),
    );
    if (!fileId) throw notFound();
    // Scrolling past a picture is not audited.
    const file = preview ? await getPreview(context, { fileId, use: "thread" }) : undefined;
    return file ? { file, asAttachment: false } : releaseFile(context, { fileId, contactId }, options);
  },
});
