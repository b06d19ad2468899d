import type { Transaction } from "~db/client.server";
import { whatsappNumbers } from "~db/schema/whatsapp";
import { openWhatsAppChat } from "~/features/chats/open-chats.server";
import type { ChatRow } from "~/features/chats/records.server";
import { findNumber, lockLine } from "../records.server";

/**
 * The chat for an automatic message. A new one starts out resolved, so that it reaches the inbox only if they
 * answer. The caller holds WhatsApp's lock.
 */
export async function lockOrOpenChat(
  tx: Transaction,
  contactId: string,
  ids: { waId: string } | { waUserId: string },
  at: Date,
): Promise<ChatRow> {
  const known = await findNumber(tx, ids);
  if (known) return (await lockLine(tx, known.chatId)).chat;
  const chat = await openWhatsAppChat(tx, contactId, at, "resolved");
  await tx.insert(whatsappNumbers).values({ chatId: chat.id, ...ids });
  return chat;
}
