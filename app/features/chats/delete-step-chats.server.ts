import { inArray } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { chatReads, chats } from "~db/schema/chats";
import { subquery } from "~db/sql";

/** For steps in which nobody has written. */
export async function deleteStepChats(tx: Transaction, stepIds: string[]): Promise<void> {
  const areTheirs = inArray(chats.stepId, stepIds);
  const chatIds = subquery.select({ id: chats.id }).from(chats).where(areTheirs);
  await tx.delete(chatReads).where(inArray(chatReads.chatId, chatIds));
  await tx.delete(chats).where(areTheirs);
}
