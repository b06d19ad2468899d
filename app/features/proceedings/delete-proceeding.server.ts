import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { proceedings, steps } from "~db/schema/proceedings";
import { deleteStepChats } from "~/features/chats/delete-chats.server";
import { deleteChecklists } from "~/features/documents/delete-checklists.server";

/** For one that an import opened, and that is still just as it was opened. */
export async function deleteProceeding(tx: Transaction, proceedingId: string): Promise<void> {
  const isOwn = eq(steps.proceedingId, proceedingId);
  const stepIds = (await tx.select({ id: steps.id }).from(steps).where(isOwn)).map(({ id }) => id);
  await deleteChecklists(tx, stepIds);
  await deleteStepChats(tx, stepIds);
  await tx.delete(steps).where(isOwn);
  await tx.delete(proceedings).where(eq(proceedings.id, proceedingId));
}
