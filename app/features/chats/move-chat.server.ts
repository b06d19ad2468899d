import { eq } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { chats } from "~db/schema/chats";
import { moveChatEntries } from "~/features/notifications/settle.server";
import { reviseLiveEvents } from "~/platform/live/revise.server";
import { announceChat } from "./announce.server";
import { isEventOfChat } from "./logged-events.server";
import type { ChatRow } from "./records.server";

/** Puts a chat, with all that was said of it, in another contact's file. The caller holds both locks. */
export async function moveChat(tx: Transaction, chat: ChatRow, contactId: string): Promise<ChatRow> {
  await announceChat(tx, chat);
  const moved = only(
    await tx.update(chats).set({ contactId, assignedTo: null }).where(eq(chats.id, chat.id)).returning(),
  );
  await moveChatEntries(tx, chat.id, contactId);
  await reviseLiveEvents(tx, isEventOfChat(chat.id), () => ({ contactId }));
  await announceChat(tx, moved);
  return moved;
}
