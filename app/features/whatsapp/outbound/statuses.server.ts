import { and, eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { messages } from "~db/schema/chats";
import { outreach } from "~db/schema/outreach";
import type { Visit } from "~/access/operation.server";
import { announceRead } from "~/features/chats/announce.server";
import { aboutChat, type ChatRow, type MessageRow } from "~/features/chats/records.server";
import { deliverChatJob } from "~/features/chats/whatsapp.server";
import { amendMessage, rereadMessage } from "~/features/chats/write-message.server";
import { daysFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { id } from "~/platform/input/fields.server";
import { enqueue } from "~/platform/queue/jobs.server";
import { explainCode } from "~/platform/whatsapp/failures";
import { toGraphError, type GraphError } from "~/platform/whatsapp/graph.server";
import { noteError } from "../errors.server";
import { findByWaId, findContactId, findNumber, lockLine } from "../records.server";
import { releaseParked, type Outcome } from "../webhook/inbox.server";
import type { MetaStatus } from "../webhook/updates.server";
import { callbackOf } from "./compose.server";

/** Meta asks for these waits when one recipient is sent too much, and they suit its other delays too. */
const retrySeconds = [1, 4, 16, 64, 256, 1024];

/** Stops trying, and tells whoever wrote it. Promotions fail by the hundred, and nobody waits for one. */
export async function giveUp(
  tx: Transaction,
  visit: Visit,
  chat: ChatRow,
  message: MessageRow,
  outcome: Pick<MessageRow, "status" | "failureCode"> & { dueAt?: Date | null },
): Promise<void> {
  await amendMessage(tx, chat, message, { dueAt: null, ...outcome });
  const isPromotion = and(eq(outreach.messageId, message.id), eq(outreach.purpose, "promotion"));
  if ((await tx.$count(outreach, isPromotion)) > 0) return;
  await recordEvent(tx, visit, {
    type: "chat.notSent",
    ...aboutChat(chat),
    userId: message.authorId ?? undefined,
  });
}

export async function takeFailure(
  tx: Transaction,
  visit: Visit,
  chat: ChatRow,
  message: MessageRow,
  error: GraphError,
) {
  const { code: failureCode } = error;
  const { action } = explainCode(failureCode);
  const now = visit.now();
  await noteError(tx, visit, error);

  const seconds = action === "retry" && retrySeconds[message.attempts - 1];
  if (!seconds) {
    const dueAt = action === "wait" ? daysFrom(now, 1) : null;
    return giveUp(tx, visit, chat, message, { status: "failed", failureCode, dueAt });
  }
  const dueAt = new Date(now.getTime() + seconds * 1000);
  await amendMessage(tx, chat, message, { status: "pending", failureCode, dueAt, waMessageId: null });
  await enqueue(tx, deliverChatJob, { chatId: chat.id }, { runAt: dueAt });
}

/** A failure outranks `sent`, which may come after it, but not word that the message arrived. */
const ranks = { pending: 0, sending: 0, unknown: 0, sent: 1, failed: 2, delivered: 3, read: 4 };

const reported: Partial<Record<string, keyof typeof ranks>> = {
  sent: "sent",
  delivered: "delivered",
  read: "read",
  played: "read",
  failed: "failed",
};

async function findSubject(tx: Transaction, item: MetaStatus): Promise<MessageRow | undefined> {
  const ownId = id.safeParse(item.biz_opaque_callback_data?.split(":")[0]).data;
  const [byCallback] = ownId ? await tx.select().from(messages).where(eq(messages.id, ownId)) : [];
  return (await findByWaId(tx, item.id)) ?? byCallback;
}

export async function takeStatus(tx: Transaction, visit: Visit, item: MetaStatus): Promise<Outcome> {
  const subject = await findSubject(tx, item);
  if (!subject) {
    const number = await findNumber(tx, { waId: item.recipient_id, waUserId: item.recipient_user_id });
    return { awaits: item.id, contactId: await findContactId(tx, number) };
  }

  const { chat, contact } = await lockLine(tx, subject.chatId);
  const message = await rereadMessage(tx, subject.id);
  const status = Object.hasOwn(reported, item.status) ? reported[item.status] : undefined;
  const isOfLatestTry =
    message.waMessageId === item.id ||
    (message.status !== "pending" && item.biz_opaque_callback_data === callbackOf(message));
  // Of an earlier try, only its arrival still matters.
  const isNews = status && message.status && ranks[status] > ranks[message.status];
  if (!isNews || (!isOfLatestTry && ranks[status] < ranks.delivered)) return { contactId: contact.id };

  if (status === "failed") {
    await takeFailure(tx, visit, chat, message, toGraphError(item.errors?.[0] ?? { code: 131_026 }));
  } else {
    await amendMessage(tx, chat, message, { status, waMessageId: item.id, failureCode: null, dueAt: null });
    await releaseParked(tx, item.id);
  }
  if (status === "read") await announceRead(tx, chat, null, { staffOnly: true });
  return { contactId: contact.id };
}
