/** The only writers of messages. The caller holds the chat's lock. */
import { eq, sql } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { chats, messages } from "~db/schema/chats";
import { withKeptPlan } from "~db/sql";
import { keepFile } from "~/platform/files/keep.server";
import { isPhoto } from "~/platform/files/kinds";
import { makePreview } from "~/platform/files/previews.server";
import type { Upload } from "~/platform/files/upload.server";
import { enqueue } from "~/platform/queue/jobs.server";
import { announceAmendment, announceMessage } from "./announce.server";
import { tellAddressees } from "./notices.server";
import { selectChat, type ChatRow, type MessageRow } from "./records.server";
import { deliverChatJob } from "./whatsapp.server";

export type NewMessage = Omit<typeof messages.$inferInsert, "chatId" | "seq">;

export async function keepAttachment(tx: Transaction, file: Upload, at: Date): Promise<string> {
  const fileId = await keepFile(tx, file, at);
  if (isPhoto(file.sniffedType)) await enqueue(tx, makePreview, { fileId });
  return fileId;
}

export async function addMessage(tx: Transaction, { id: chatId }: ChatRow, values: NewMessage) {
  // Read again, since one command may add several.
  const chat = only(await selectChat(tx, { chatId }));
  const seq = chat.lastSeq + 1;
  const message = only(
    await withKeptPlan(
      tx
        .insert(messages)
        .values({ ...values, chatId, seq })
        .returning(),
    ),
  );
  await withKeptPlan(
    tx
      .update(chats)
      .set({ lastSeq: seq, ...activityAfter(chat, message) })
      .where(eq(chats.id, chatId)),
  );

  if (message.status === "pending") await enqueue(tx, deliverChatJob, { chatId });
  await announceMessage(tx, chat, message);
  await tellAddressees(tx, chat, message);
  return message;
}

const later = (one: Date | null, other: Date): Date => (one && one > other ? one : other);

/** WhatsApp's messages come late and out of order, so no time moves back. */
function activityAfter(
  chat: ChatRow,
  { createdAt, internal, direction, details }: MessageRow,
): Partial<ChatRow> {
  const lastMessageAt = later(chat.lastMessageAt, createdAt);
  if (internal) return { lastMessageAt };

  const times = { lastMessageAt, lastPublicAt: later(chat.lastPublicAt, createdAt) };
  // Nobody wrote these, so they neither ask for an answer nor give one.
  if (details.origin === "automatic" || details.kind === "numberChanged") return times;

  const reopened = { ...times, state: "open", snoozedUntil: null } as const;
  if (direction === "inbound") {
    const waitingSince = chat.waitingSince && chat.waitingSince < createdAt ? chat.waitingSince : createdAt;
    return { ...reopened, waitingSince, lastInboundAt: later(chat.lastInboundAt, createdAt) };
  }
  const isOvertaken = details.origin === "businessApp" && later(chat.lastInboundAt, createdAt) > createdAt;
  return isOvertaken ? times : { ...reopened, waitingSince: null };
}

/** Changes a message that is already in its chat, and tells open pages. `details` adds to those it has. */
export async function amendMessage(
  tx: Transaction,
  chat: ChatRow,
  message: MessageRow,
  { details, ...changes }: Partial<NewMessage>,
): Promise<MessageRow> {
  const amended = only(
    await tx
      .update(messages)
      .set({
        ...changes,
        details: { ...message.details, ...details },
        revision: sql`${messages.revision} + 1`,
      })
      .where(eq(messages.id, message.id))
      .returning(),
  );
  await announceAmendment(tx, chat, amended);
  return amended;
}

/** The message as it is now that its chat is locked. */
export const rereadMessage = async (tx: Transaction, messageId: string): Promise<MessageRow> =>
  only(await tx.select().from(messages).where(eq(messages.id, messageId)));
