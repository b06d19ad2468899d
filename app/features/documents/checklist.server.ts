/** What proceedings build their checklists with. The caller has authorized, and holds the locks. */
import { and, desc, eq, gte, inArray, isNull, or, sql, type SQL } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { documentTypes } from "~db/schema/document-types";
import { documents, documentVersions, versionFiles } from "~db/schema/documents";
import { today, type Visit } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { setStatus, type DocumentRow } from "./records.server";

export type Wanted = Pick<DocumentRow, "contactId" | "aboutContactId" | "typeId" | "label"> & {
  stepId: string;
};

const isOutstanding = inArray(documents.status, ["requested", "uploaded", "rejected"]);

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

/** Takes a waiver back, for the document and its translation. */
export async function restoreWaived(tx: Transaction, visit: Visit, documentId: string): Promise<void> {
  const waived = await tx
    .select({ id: documents.id })
    .from(documents)
    .where(and(withTranslation(documentId), eq(documents.status, "waived")));
  for (const { id } of waived) await setStatus(tx, id, "requested", visit.now());
}

export const withTranslation = (documentId: string): SQL | undefined =>
  or(eq(documents.id, documentId), eq(documents.translationOf, documentId));

export const isCurrentVersionOf = ({ id, version }: DocumentRow): SQL | undefined =>
  and(eq(documentVersions.documentId, id), eq(documentVersions.number, version ?? 0));

type Version = typeof documentVersions.$inferSelect;

async function findReusable(
  db: Database,
  visit: Visit,
  which: SQL | undefined,
): Promise<Version | undefined> {
  const { expiresOn, documentId, number, reviewedAt } = documentVersions;
  const [row] = await db
    .select({ version: documentVersions })
    .from(documents)
    .innerJoin(documentTypes, eq(documentTypes.id, documents.typeId))
    .innerJoin(documentVersions, and(eq(documentId, documents.id), eq(number, documents.version)))
    .where(
      and(
        which,
        eq(documents.status, "approved"),
        eq(documentTypes.reusable, true),
        or(isNull(expiresOn), gte(expiresOn, today(visit))),
      ),
    )
    .orderBy(desc(reviewedAt), desc(documents.id))
    .limit(1);
  return row?.version;
}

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
  if (!reused) return document;

  const documentId = document.id;
  const pages = await tx
    .select()
    .from(versionFiles)
    .where(and(eq(versionFiles.documentId, reused.documentId), eq(versionFiles.version, reused.number)));
  await tx
    .insert(documentVersions)
    .values({ ...reused, documentId, number: 1, reusedFrom: reused.documentId });
  await tx.insert(versionFiles).values(pages.map((page) => ({ ...page, documentId, version: 1 })));
  await recordEvent(tx, visit, { type: "document.reused", contactId: document.contactId, documentId });
  return document;
}
