import { and, eq, inArray, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import { type Database } from "~db/client.server";
import type { Translations } from "~db/columns";
import { contacts } from "~db/schema/contacts";
import { documentTypes } from "~db/schema/document-types";
import { documents, documentVersions, versionFiles } from "~db/schema/documents";
import { files } from "~db/schema/files";
import { proceedings, steps } from "~db/schema/proceedings";
import { documentStatuses, type DocumentStatus } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import { today, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { namedView } from "~/features/users/views.server";
import { localize, type Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { fileColumns, fileView } from "~/platform/files/views.server";
import { inOneLine } from "~/platform/one-line";
import { found } from "~/platform/refusal";
import { wordFlaw } from "./flaws.server";
import { sampleUrl } from "./types.server";

export const documentView = z.object({
  id: z.string(),
  name: z.string(),
  status: z.enum(documentStatuses),
  version: z.int().nullable(),
  url: z.string().nullable().describe("The first file of the current version"),
  files: z.array(fileView),
  warnings: z.array(z.string()).describe("Why the authority would not take those files"),
  contactId: z.string(),
  contact: namedView.describe("Whose file it is in"),
  about: namedView.describe("Whose paper it is"),
  proceeding: namedView.extend({ number: z.int() }).nullable(),
  stepId: z.string().nullable(),
  typeId: z.string(),
  label: z.string().nullable(),
  translationOf: z.string().nullable(),
  instructions: z.string(),
  sampleUrl: z.string().nullable(),
  reason: z.string().nullable().describe("Why it was rejected"),
  expiresOn: z.iso.date().nullable(),
  isExpired: z.boolean(),
  isReused: z.boolean(),
  isStillWanted: z.boolean().describe("False once its step is skipped or its proceeding closed"),
  isOutstanding: z.boolean().describe("Neither approved nor waived, so it keeps its step from closing"),
  acceptsUploads: z.boolean(),
  changedAt: z.iso.datetime(),
});
export type DocumentView = z.infer<typeof documentView>;

export const outstandingStatuses: DocumentStatus[] = ["requested", "uploaded", "rejected"];

/** True for a document whose proceeding is open and whose step was not skipped, given those two joins. */
export const isStillWanted = sql<boolean>`coalesce(
  ${proceedings.status} = 'open' and ${steps.status} <> 'skipped', true)`;

export function nameDocument(
  {
    names,
    label,
    translationOf,
  }: { names: Translations; label: string | null; translationOf: string | null },
  language: Language,
): string {
  const name = inOneLine(localize(names, language), label);
  return translationOf ? translators[language].t("documents:translationOf", { name }) : name;
}

export const joinsCurrentVersion = and(
  eq(documentVersions.documentId, documents.id),
  eq(documentVersions.number, documents.version),
);

const about = alias(contacts, "about");

export function selectDocuments(db: Database, actor: Actor, where: SQL | undefined) {
  return db
    .select({
      document: documents,
      type: documentTypes,
      current: documentVersions,
      contact: { id: contacts.id, name: contacts.name },
      about: { id: about.id, name: about.name },
      proceeding: { id: proceedings.id, name: proceedings.name, number: proceedings.number },
      isStillWanted,
    })
    .from(documents)
    .innerJoin(documentTypes, eq(documentTypes.id, documents.typeId))
    .innerJoin(contacts, eq(contacts.id, documents.contactId))
    .innerJoin(about, eq(about.id, documents.aboutContactId))
    .leftJoin(documentVersions, joinsCurrentVersion)
    .leftJoin(steps, eq(steps.id, documents.stepId))
    .leftJoin(proceedings, eq(proceedings.id, steps.proceedingId))
    .where(and(visibleTo(actor, documents.contactId), where));
}

/** Every page of every version of these documents. */
export async function listPages(db: Database, documentIds: string[]) {
  const rows = await db
    .select({ page: versionFiles, file: fileColumns })
    .from(versionFiles)
    .innerJoin(files, eq(files.id, versionFiles.fileId))
    .where(inArray(versionFiles.documentId, documentIds))
    .orderBy(versionFiles.position);

  return rows.map(({ page: { documentId, version, position, flaw }, file }) => ({
    documentId,
    version,
    flaw,
    file: { ...file, url: `/api/v1/documents/${documentId}/versions/${version}/files/${position}` },
  }));
}

type DocumentRows = Awaited<ReturnType<typeof selectDocuments>>;

export async function toDocumentViews(context: Context, rows: DocumentRows): Promise<DocumentView[]> {
  const { db, language } = context;
  const ids = rows.map(({ document }) => document.id);
  const pages = await listPages(db, ids);

  return rows.map(({ document, type, current, ...related }) => {
    const { id, status, version, contactId, stepId, typeId, label, translationOf } = document;
    const ownFiles = pages.filter((page) => page.documentId === id && page.version === version);
    const isOutstanding = outstandingStatuses.includes(status);
    const expiresOn = status === "approved" ? (current?.expiresOn ?? null) : null;
    return {
      id,
      status,
      version,
      contactId,
      stepId,
      typeId,
      label,
      translationOf,
      ...related,
      name: nameDocument({ names: type.names, label, translationOf }, language),
      url: ownFiles[0]?.file.url ?? null,
      files: ownFiles.map(({ file }) => file),
      warnings: ownFiles.flatMap(({ flaw, file }) =>
        flaw && (status === "uploaded" || status === "approved") ? wordFlaw(context, flaw, file.name) : [],
      ),
      // The type's instructions and sample describe the original.
      instructions: translationOf
        ? translators[language].t("documents:translationInstructions")
        : localize(type.instructions, language),
      sampleUrl: type.sampleFileId && !translationOf ? sampleUrl(type.id) : null,
      reason: status === "rejected" ? (current?.reason ?? null) : null,
      expiresOn,
      isExpired: expiresOn !== null && expiresOn < today(context),
      isReused: status === "approved" && Boolean(current?.reusedFrom),
      isOutstanding,
      acceptsUploads: related.isStillWanted && isOutstanding,
      changedAt: document.changedAt.toISOString(),
    };
  });
}

/** In checklist order: by step, the principal's first, and each translation after its original. */
export async function listDocumentViews(context: Context, where: SQL): Promise<DocumentView[]> {
  const rows = await selectDocuments(context.db, context.actor, where).orderBy(
    sql`${proceedings.number} desc`,
    steps.position,
    sql`${documents.aboutContactId} <> ${documents.contactId}`,
    documents.aboutContactId,
    sql`coalesce(${documents.translationOf}, ${documents.id})`,
    documents.id,
  );
  return toDocumentViews(context, rows);
}

export async function getDocumentView(context: Context, documentId: string): Promise<DocumentView> {
  return found(await listDocumentViews(context, eq(documents.id, documentId)));
}
