/** What other features say about entries that they caused. */
import { and, eq, inArray, sql, type SQLWrapper } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { messages } from "~db/schema/chats";
import { events } from "~db/schema/events";
import { notifications } from "~db/schema/notifications";
import { subquery } from "~db/sql";
import { defineSubscriber } from "~/platform/events/drain.server";
import { announceNews, isUnread, isUnseen } from "./records.server";

/** For a user who has read these messages in their chat. */
export async function markMessagesRead(
  tx: Transaction,
  userId: string,
  messageIds: SQLWrapper,
  readAt: Date,
): Promise<void> {
  const { count } = await tx
    .update(notifications)
    .set({ readAt })
    .where(and(eq(notifications.userId, userId), isUnread, inArray(notifications.messageId, messageIds)));
  if (count > 0) await announceNews(tx, [userId]);
}

const isOfChat = (chatId: string) =>
  inArray(
    notifications.messageId,
    subquery.select({ id: messages.id }).from(messages).where(eq(messages.chatId, chatId)),
  );

/** For someone who is no longer in a team chat. */
export async function forgetChatEntries(tx: Transaction, userId: string, chatId: string): Promise<void> {
  await tx.delete(notifications).where(and(eq(notifications.userId, userId), isOfChat(chatId)));
  await announceNews(tx, [userId]);
}

export async function moveChatEntries(tx: Transaction, chatId: string, contactId: string): Promise<void> {
  await tx.update(notifications).set({ contactId }).where(isOfChat(chatId));
}

/** An event has overtaken the earlier ones about the same thing. Their entries stay, but cause no mail or push. */
export async function dropReminders(
  tx: Transaction,
  { id, contactId, at }: { id: number; contactId: string; at: Date },
  about: Record<string, string>,
): Promise<void> {
  const isOvertaken = sql`exists ${subquery
    .select()
    .from(events)
    .where(
      sql`${events.id} = ${notifications.eventId} and ${events.id} < ${id}
        and ${events.data} @> ${JSON.stringify(about)}::text::jsonb`,
    )}`;
  await tx
    .update(notifications)
    .set({ seenAt: at })
    .where(and(eq(notifications.contactId, contactId), isUnseen, isOvertaken));
}

/** Entries come and go with the sight of their contact, and open tabs must count them again. */
export const recountOnAccessChange = defineSubscriber({
  on: ["contact.assigned", "contact.unassigned", "contact.shared", "contact.unshared"],

  async react(tx, { contactId }) {
    const readers = await tx
      .selectDistinct({ userId: notifications.userId })
      .from(notifications)
      .where(and(eq(notifications.contactId, contactId), isUnread));
    await announceNews(
      tx,
      readers.map(({ userId }) => userId),
    );
  },
});
