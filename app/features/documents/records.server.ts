import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { documents } from "~db/schema/documents";
import type { DocumentStatus } from "~db/vocabulary";
import { announceChange } from "~/access/announce.server";
import type { Context } from "~/access/operation.server";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { id } from "~/platform/input/fields.server";
import { conflict, found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { getDocumentView, selectDocuments, type DocumentView } from "./views.server";

export type DocumentRow = typeof documents.$inferSelect;

/** Where a path names the contact too, the document must be in that contact's file. */
export const oneDocument = z.object({ documentId: id, contactId: id.optional() });

/** The frame of a command on one document: it locks what the actor may see, and tells open pages after. */
export function changeDocument(
  context: Context,
  { documentId, contactId }: z.output<typeof oneDocument>,
  change: (tx: Transaction, document: DocumentRow) => Promise<void>,
): Promise<DocumentView> {
  return transact(context.db, async (tx) => {
    const where = and(
      eq(documents.id, documentId),
      contactId ? eq(documents.contactId, contactId) : undefined,
    );
    const owner = found(await tx.select({ contactId: documents.contactId }).from(documents).where(where));
    requireNotArchived(await lockVisibleContact(tx, context.actor, owner.contactId));
    const document = found(await tx.select().from(documents).where(where).for("no key update"));
    const { isStillWanted } = found(await selectDocuments(tx, context.actor, where));
    if (!isStillWanted) throw conflict("documents.notWanted");

    await change(tx, document);
    await announceChange(tx, { ...owner, part: "documents" });
    return getDocumentView({ ...context, db: tx }, documentId);
  });
}

export async function setStatus(
  tx: Transaction,
  documentId: string,
  status: DocumentStatus,
  changedAt: Date,
) {
  await tx.update(documents).set({ status, changedAt }).where(eq(documents.id, documentId));
}
