import { and, eq, lt, type SQL } from "drizzle-orm";
import { z } from "zod";
import { chats, messages } from "~db/schema/chats";
import { defineOperation, type Context } from "~/access/operation.server";
import { getPreview } from "~/platform/files/previews.server";
import { downloadFields, releaseFile } from "~/platform/files/views.server";
import { flag, id, optional } from "~/platform/input/fields.server";
import { found, notFound } from "~/platform/refusal";
import { chatView, listChatViews } from "./chat-views.server";
import { listMessageViews } from "./message-views.server";
import { findVisibleChat, findVisibleMessage, oneChat } from "./records.server";

const messagesPerPage = 50;
const shownAfter = 20;

const earlierThan = optional(id).describe("A message's id: the messages before it");

/** Which page of a chat. With neither, its latest. */
export const threadPlace = z.object({ earlierThan, around: optional(id) });

type Place = z.output<typeof threadPlace>;

async function readMessages({ db, actor }: Context, chatId: string, { earlierThan, around }: Place) {
  const boundId = earlierThan ?? around;
  const bound = boundId ? await findVisibleMessage(db, actor, boundId) : null;
  if (bound && bound.chat.id !== chatId) throw notFound();

  const end = bound && bound.message.seq + (earlierThan ? 0 : shownAfter);
  const where = and(eq(messages.chatId, chatId), end ? lt(messages.seq, end) : undefined);
  const newest = await listMessageViews(db, actor, where, messagesPerPage + 1);
  return { messages: newest.slice(-messagesPerPage), hasEarlier: newest.length > messagesPerPage };
}

export const threadView = chatView.extend({
  hasEarlier: z.boolean(),
  isLatest: z.boolean(),
  now: z.iso.datetime().describe("The server's clock, which the window is judged by"),
});
export type Thread = z.infer<typeof threadView>;

/** One chat with a page of its messages. */
export async function readThread(
  context: Context,
  which: SQL | undefined,
  place: Place = {},
): Promise<Thread> {
  const chat = found(await listChatViews(context.db, context.actor, which));
  const page = await readMessages(context, chat.id, place);
  const hasLatest = page.messages.at(-1)?.id === chat.messages[0]?.id;
  const isLatest = !place.earlierThan && (!place.around || hasLatest);
  return { ...chat, ...page, isLatest, now: context.now().toISOString() };
}

export const getThread = defineOperation({
  needs: "chats:list",
  input: oneChat.extend(threadPlace.shape),
  run: (context, { chatId, ...place }) => readThread(context, eq(chats.id, chatId), place),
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
    return (await readMessages(context, chatId, { earlierThan: before })).messages;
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
    const { message, chat } = await findVisibleMessage(context.db, context.actor, messageId);
    const { fileId } = message;
    if (!fileId) throw notFound();
    // Scrolling past a picture is not audited.
    const file = preview ? await getPreview(context, { fileId, use: "thread" }) : undefined;
    if (file) return { file, asAttachment: false };
    return releaseFile(context, { fileId, contactId: chat.contactId ?? undefined }, options);
  },
});
