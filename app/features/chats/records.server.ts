import { eq, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database, Transaction } from "~db/client.server";
import { chatReads, chats } from "~db/schema/chats";
import { allOf } from "~db/sql";
import type { Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import { lockVisibleContact } from "~/features/contacts/records.server";
import { id } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";

export type ChatRow = typeof chats.$inferSelect;

export const oneChat = z.object({ chatId: id });

export const visibleChats = (actor: Actor, where: SQL | undefined): SQL =>
  allOf(visibleTo(actor, chats.contactId), where);

export async function findVisibleChat(db: Database, actor: Actor, chatId: string): Promise<ChatRow> {
  return found(
    await db
      .select()
      .from(chats)
      .where(visibleChats(actor, eq(chats.id, chatId))),
  );
}

/** Writers to one chat take turns, and that is what keeps its live events in order. */
export async function lockVisibleChat(tx: Transaction, actor: Actor, chatId: string) {
  const select = () => tx.select().from(chats).where(eq(chats.id, chatId));
  const contact = await lockVisibleContact(tx, actor, found(await select()).contactId);
  return { contact, chat: found(await select().for("no key update")) };
}

export async function advanceReadMark(tx: Transaction, chatId: string, userId: string, lastReadSeq: number) {
  await tx
    .insert(chatReads)
    .values({ chatId, userId, lastReadSeq })
    .onConflictDoUpdate({
      target: [chatReads.chatId, chatReads.userId],
      set: { lastReadSeq: sql`greatest(${chatReads.lastReadSeq}, ${lastReadSeq})` },
    });
}
