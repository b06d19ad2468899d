/** What proceedings build their checklists with. The caller has authorized, and holds the locks. */
import { and, eq, inArray, isNull, or, sql, type SQL } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { documents, documentVersions } from "~db/schema/documents";
import type { Visit } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { setStatus, type DocumentRow } from "./records.server";
import { copyVersion, findReusable, type Version } from "./reuse.server";
import { joinsCurrentVersion, outstandingStatuses } from "./views.server";

type Wanted = Pick<DocumentRow, "contactId" | "aboutContactId" | "typeId" | "label"> & {
  stepId: string;
};

const isOutstanding = inArray(documents.status, outstandingStatuses);

const isSamePaper = ({ contactId, aboutContactId, typeId, label }: Wanted): SQL | undefined =>
  and(
    eq(documents.contactId, contactId),
    eq(documents.aboutContactId, aboutContactId),
    eq(documents.typeId, typeId),
    label ? eq(sql`lower(${documents.label})`, sql`lower(${label})`) : isNull(documents.label),
    isNull(documents.translationOf),
  );

export async function findInStep(db: Database, wanted: Wanted): Promise<DocumentRow | undefined> {
  const [document] = await db
    .select()
    .from(documents)
    .where(and(isSamePaper(wanted), eq(documents.stepId, wanted.stepId)));
  return document;
}

/** Asks for a document, unless the file holds an approved one that is still valid. */
export async function addToChecklist(tx: Transaction, visit: Visit, wanted: Wanted): Promise<DocumentRow> {
  return insertDocument(tx, visit, wanted, await findReusable(tx, visit, isSamePaper(wanted)));
}

/** A translation is reused only along with the very paper that it translates. */
export async function addTranslation(
  tx: Transaction,
  visit: Visit,
  original: DocumentRow,
): Promise<DocumentRow> {
  const [current] = await tx.select().from(documentVersions).where(isCurrentVersionOf(original));
  const source = original.status === "approved" ? current?.reusedFrom : null;
  const reusable = source ? await findReusable(tx, visit, eq(documents.translationOf, source)) : undefined;

  const { contactId, aboutContactId, typeId, stepId, label } = original;
  return insertDocument(
    tx,
    visit,
    { contactId, aboutContactId, typeId, stepId, label, translationOf: original.id },
    reusable,
  );
}

export const countOutstanding = (db: Database, stepId: string): Promise<number> =>
  db.$count(documents, and(eq(documents.stepId, stepId), isOutstanding));

export async function waiveOutstanding(tx: Transaction, visit: Visit, which: SQL | undefined): Promise<void> {
  const waived = await tx
    .update(documents)
    .set({ status: "waived", changedAt: visit.now() })
    .where(and(which ?? sql`false`, isOutstanding))
    .returning({ documentId: documents.id, contactId: documents.contactId });
  for (const document of waived) await recordEvent(tx, visit, { type: "document.waived", ...document });
}

/** Takes a waiver back, for the document and its translation. An upload that was waiting waits again. */
export async function restoreWaived(tx: Transaction, visit: Visit, documentId: string): Promise<void> {
  const waived = await tx
    .select({ document: documents, current: documentVersions })
    .from(documents)
    .leftJoin(documentVersions, joinsCurrentVersion)
    .where(and(withTranslation(documentId), eq(documents.status, "waived")));

  for (const { document, current } of waived) {
    await setStatus(tx, document.id, current && !current.verdict ? "uploaded" : "requested", visit.now());
    await recordRequest(tx, visit, document);
  }
}

export async function recordRequest(tx: Transaction, visit: Visit, { id, contactId, status }: DocumentRow) {
  // One that was reused is not asked of anyone, and has an event of its own.
  if (status !== "approved")
    await recordEvent(tx, visit, { type: "document.requested", contactId, documentId: id });
}

export const withTranslation = (documentId: string): SQL | undefined =>
  or(eq(documents.id, documentId), eq(documents.translationOf, documentId));

export const isCurrentVersionOf = ({ id, version }: DocumentRow): SQL | undefined =>
  and(eq(documentVersions.documentId, id), eq(documentVersions.number, version ?? 0));

async function insertDocument(
  tx: Transaction,
  visit: Visit,
  values: Omit<typeof documents.$inferInsert, "status" | "changedAt">,
  reused: Version | undefined,
): Promise<DocumentRow> {
  const state = reused ? ({ status: "approved", version: 1 } as const) : ({ status: "requested" } as const);
  const document = only(
    await tx
      .insert(documents)
      .values({ ...values, ...state, changedAt: visit.now() })
      .returning(),
  );
  if (reused) await copyVersion(tx, visit, reused, document);
  return document;
}
