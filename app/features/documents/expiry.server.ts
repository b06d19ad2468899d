import { and, eq, isNotNull, isNull, lt, sql, type SQL } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { documents, documentVersions } from "~db/schema/documents";
import { proceedings, steps } from "~db/schema/proceedings";
import { allOf } from "~db/sql";
import { announceChange } from "~/access/announce.server";
import { today, type Visit } from "~/access/operation.server";
import type { Day } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { withTranslation } from "./checklist.server";
import { isStillWanted, joinsCurrentVersion } from "./views.server";

/**
 * True for an approved document whose expiry matters, given the joins of `selectDocuments`: a proceeding still
 * relies on it. Only its current version is joined, so one that was replaced is never heard of again.
 */
export const isReliedOn: SQL = allOf(
  eq(documents.status, "approved"),
  isStillWanted,
  isNull(contacts.archivedAt),
);

/** For jobs. It applies no visibility rule. */
export function selectExpiries(db: Database, where: SQL | undefined) {
  return db
    .select({
      document: documents,
      expiresOn: sql<Day>`${documentVersions.expiresOn}`.mapWith(documentVersions.expiresOn),
    })
    .from(documents)
    .innerJoin(documentVersions, joinsCurrentVersion)
    .innerJoin(contacts, eq(contacts.id, documents.contactId))
    .leftJoin(steps, eq(steps.id, documents.stepId))
    .leftJoin(proceedings, eq(proceedings.id, steps.proceedingId))
    .where(and(isReliedOn, isNotNull(documentVersions.expiresOn), where))
    .orderBy(documents.id);
}

/** A document is valid through the day on which it expires. */
export const hasExpired = (visit: Visit): SQL => lt(documentVersions.expiresOn, today(visit));

/** Asks for a new one, and for its translation, if it has still expired now that it is locked. Its files stay. */
export async function askAgainIfExpired(tx: Transaction, visit: Visit, documentId: string): Promise<void> {
  await tx.select().from(documents).where(eq(documents.id, documentId)).for("no key update");
  const [expired] = await selectExpiries(tx, and(eq(documents.id, documentId), hasExpired(visit)));
  if (!expired) return;

  const { contactId } = expired.document;
  const asked = await tx
    .update(documents)
    .set({ status: "requested", changedAt: visit.now() })
    .where(and(withTranslation(documentId), eq(documents.status, "approved")))
    .returning({ id: documents.id });
  await recordEvent(tx, visit, { type: "document.expired", contactId, documentId, dueOn: expired.expiresOn });
  for (const { id } of asked.filter((each) => each.id !== documentId))
    await recordEvent(tx, visit, { type: "document.requested", contactId, documentId: id });
  await announceChange(tx, { contactId, part: "documents" });
}
