import { inArray } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { documents, documentVersions, versionFiles } from "~db/schema/documents";
import { subquery } from "~db/sql";

/** For steps to which nothing was uploaded. A reused version's files stay with the document that they came from. */
export async function deleteChecklists(tx: Transaction, stepIds: string[]): Promise<void> {
  const areTheirs = inArray(documents.stepId, stepIds);
  const documentIds = subquery.select({ id: documents.id }).from(documents).where(areTheirs);
  for (const table of [versionFiles, documentVersions])
    await tx.delete(table).where(inArray(table.documentId, documentIds));
  await tx.delete(documents).where(areTheirs);
}
