import { and, desc, eq, inArray, ne, type SQL } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { documentTypes } from "~db/schema/document-types";
import { documents, documentVersions, versionFiles } from "~db/schema/documents";
import { subquery } from "~db/sql";
import { today, type Context, type Visit } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { setStatus, type DocumentRow } from "./records.server";
import { isStillWanted, joinsCurrentVersion, selectDocuments } from "./views.server";

export type Version = typeof documentVersions.$inferSelect;

/** Only the latest word on a paper counts: one rejected in its second proceeding is not reused in a third. */
export async function findReusable(
  db: Database,
  visit: Visit,
  which: SQL | undefined,
): Promise<Version | undefined> {
  const [latest] = await db
    .select({ status: documents.status, version: documentVersions })
    .from(documents)
    .innerJoin(documentTypes, eq(documentTypes.id, documents.typeId))
    .innerJoin(documentVersions, joinsCurrentVersion)
    .where(and(which, ne(documents.status, "waived"), eq(documentTypes.reusable, true)))
    .orderBy(desc(documents.changedAt), desc(documents.id))
    .limit(1);

  const hasExpired = (latest?.version.expiresOn ?? today(visit)) < today(visit);
  return latest?.status === "approved" && !hasExpired ? latest.version : undefined;
}

const arePagesOf = (documentId: string, version: number | null) =>
  and(eq(versionFiles.documentId, documentId), eq(versionFiles.version, version ?? 0));

/** Gives a new document an approved version as its first. The two share their files. */
export async function copyVersion(
  tx: Transaction,
  visit: Visit,
  source: Version,
  { id: documentId, contactId }: DocumentRow,
) {
  const pages = await tx.select().from(versionFiles).where(arePagesOf(source.documentId, source.number));
  await tx
    .insert(documentVersions)
    .values({ ...source, documentId, number: 1, reusedFrom: source.documentId });
  await tx.insert(versionFiles).values(pages.map((page) => ({ ...page, documentId, version: 1 })));
  await recordEvent(tx, visit, { type: "document.reused", contactId, documentId });
}

/** When a paper loses its approval, the open proceedings that rely on the same files ask for it again. */
export async function withdrawCopies(
  tx: Transaction,
  context: Context,
  { id, version, contactId }: DocumentRow,
) {
  const ownFiles = subquery
    .select({ id: versionFiles.fileId })
    .from(versionFiles)
    .where(arePagesOf(id, version));
  const sharing = subquery
    .select({ id: versionFiles.documentId })
    .from(versionFiles)
    .where(and(inArray(versionFiles.fileId, ownFiles), eq(versionFiles.version, documents.version)));
  const isApprovedCopy = and(
    eq(documents.contactId, contactId),
    eq(documents.status, "approved"),
    inArray(documents.id, sharing),
  );

  for (const { document } of await selectDocuments(tx, context.actor, and(isApprovedCopy, isStillWanted))) {
    await setStatus(tx, document.id, "requested", context.now());
    await recordEvent(tx, context, { type: "document.requested", contactId, documentId: document.id });
  }
}
