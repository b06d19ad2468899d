import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { only, type Database, type Transaction } from "~db/client.server";
import { messages } from "~db/schema/chats";
import { authorize, isStaff, type Actor } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { requireNotArchived } from "~/features/contacts/records.server";
import { upload } from "~/platform/files/upload.server";
import { flag, id, optional, text, verbatimText } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { findGap } from "./gaps";
import { findMentions } from "./mentions.server";
import { listMessageViews, type MessageView } from "./message-views.server";
import { lockVisibleChat, oneChat, type ChatRow, type MessageRow } from "./records.server";
import { requireConnection, requireOpenWindow, requireSendableFile } from "./whatsapp.server";
import { addMessage, keepAttachment } from "./write-message.server";

export const clientKey = optional(text(200)).describe(
  "Sending the same key again gives back the first message",
);

export const draftFields = oneChat.extend({
  value: optional(verbatimText(limits.chatCharacters)).describe("The text. It may be empty beside a file"),
  file: optional(upload),
  quotedId: optional(id).describe("The message that this one answers"),
  clientKey,
  internal: flag.describe("A note that only staff see"),
});

export const sendMessage = defineOperation({
  needs: ["chats:send", "chats:list"],
  input: draftFields,

  async run(context, draft) {
    const { db, actor } = context;
    if (draft.internal) authorize(actor, "staff");

    return transact(db, async (tx) => {
      const { chat, contact } = await lockVisibleChat(tx, actor, draft.chatId);
      const earlier = await findRepeat(tx, actor, draft);
      if (earlier) return earlier;
      if (contact) requireNotArchived(contact);

      const content = await acceptDraft(tx, context, chat, draft);
      return viewMessage(tx, actor, await sendContent(tx, context, chat, content));
    });
  },
});

export const viewMessage = async (db: Database, actor: Actor, message: MessageRow): Promise<MessageView> =>
  only(await listMessageViews(db, actor, eq(messages.id, message.id), 1));

export async function findRepeat(
  db: Database,
  actor: Actor,
  sent: { chatId: string; clientKey?: string | null },
): Promise<MessageView | undefined> {
  if (!sent.clientKey) return undefined;
  const isSame = and(
    eq(messages.chatId, sent.chatId),
    eq(messages.authorId, actor.userId),
    eq(messages.clientKey, sent.clientKey),
  );
  return (await listMessageViews(db, actor, isSame, 1))[0];
}

type Content = Pick<MessageRow, "body" | "internal" | "fileId" | "quotedId" | "clientKey">;

/** Checks what does not depend on when it is sent, and keeps its file. */
export async function acceptDraft(
  tx: Transaction,
  { actor, now }: Context,
  chat: ChatRow,
  { value, file, quotedId = null, clientKey = null, ...draft }: z.output<typeof draftFields>,
): Promise<Content> {
  const body = value ?? "";
  const internal = draft.internal && chat.kind !== "team";
  if (!body && !file) throw invalidField("value", "chats.empty");
  if (file?.bytes.size === 0) throw invalidField("file", "input.emptyFile", { name: file.name });
  const gap = isStaff(actor) && !internal && chat.kind !== "team" && findGap(body);
  if (gap) throw invalidField("value", "chats.gap", { gap });
  if (file && chat.kind === "whatsapp" && !internal) requireSendableFile(file, body);

  // A note that a message quoted would reach the customer.
  const mayBeQuoted = and(eq(messages.chatId, chat.id), internal ? undefined : eq(messages.internal, false));
  if (quotedId && (await tx.$count(messages, and(eq(messages.id, quotedId), mayBeQuoted))) === 0)
    throw invalidField("quotedId", "chats.cannotQuote");

  return { body, internal, quotedId, clientKey, fileId: file ? await keepAttachment(tx, file, now()) : null };
}

export async function sendContent(tx: Transaction, context: Context, chat: ChatRow, content: Content) {
  const { actor } = context;
  const createdAt = context.now();
  const leavesByWhatsApp = chat.kind === "whatsapp" && !content.internal;
  if (leavesByWhatsApp) {
    requireConnection(context);
    requireOpenWindow(chat, createdAt);
  }

  const mentions = content.internal ? await findMentions(tx, content.body) : [];
  return addMessage(tx, chat, {
    ...content,
    authorId: actor.userId,
    direction: isStaff(actor) ? "outbound" : "inbound",
    details: mentions.length > 0 ? { mentions } : {},
    status: leavesByWhatsApp ? "pending" : null,
    createdAt,
  });
}
