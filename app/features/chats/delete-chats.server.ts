import { inArray, type SQL } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { chatLabels, chatReads, chats, messages, scheduledMessages } from "~db/schema/chats";
import { subquery } from "~db/sql";
import { dropFiles } from "~/platform/files/keep.server";

export async function deleteChats(tx: Transaction, where: SQL): Promise<void> {
  const chatIds = subquery.select({ id: chats.id }).from(chats).where(where);
  const fileIds: (string | null)[] = [];
  for (const table of [scheduledMessages, messages]) {
    const removed = await tx
      .delete(table)
      .where(inArray(table.chatId, chatIds))
      .returning({ fileId: table.fileId });
    for (const { fileId } of removed) fileIds.push(fileId);
  }
  for (const table of [chatReads, chatLabels]) await tx.delete(table).where(inArray(table.chatId, chatIds));
  await tx.delete(chats).where(where);
  await dropFiles(tx, fileIds);
}

/** For steps in which nobody has written. */
export const deleteStepChats = (tx: Transaction, stepIds: string[]): Promise<void> =>
  deleteChats(tx, inArray(chats.stepId, stepIds));
