import { sql } from "drizzle-orm";
import {
  check,
  date,
  foreignKey,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uuid,
  type AnyPgColumn,
} from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { documentStatuses, fileFlaws, verdicts } from "../vocabulary";
import { contacts, owningContact } from "./contacts";
import { documentTypes } from "./document-types";
import { files } from "./files";
import { inStepOfSameContact } from "./proceedings";
import { users } from "./users";

export const documents = pgTable(
  "documents",
  {
    id: id(),
    contactId: owningContact(),
    /** Whose passport it is. A spouse's sits in the applicant's file. */
    aboutContactId: uuid()
      .notNull()
      .references(() => contacts.id),
    typeId: uuid()
      .notNull()
      .references(() => documentTypes.id),
    stepId: uuid(),
    status: text({ enum: documentStatuses }).notNull(),
    version: integer(),
    label: text(),
    translationOf: uuid()
      .unique()
      .references((): AnyPgColumn => documents.id),
    changedAt: instant().notNull(),
  },
  (table) => [
    inStepOfSameContact("documents_step", table),
    index().on(table.contactId),
    index().on(table.stepId),
    index().on(table.aboutContactId),
    index().on(table.typeId),
    index("documents_asked_again")
      .on(table.id)
      .where(sql`${table.status} = 'requested' and ${table.version} is not null`),
    index("documents_to_review")
      .on(table.changedAt, table.id)
      .where(sql`${table.status} = 'uploaded'`),
    check("documents_status", oneOf(table.status, documentStatuses)),
    check(
      "documents_uploaded_has_version",
      sql`${table.status} in ('requested', 'waived') or ${table.version} is not null`,
    ),
  ],
);

export const documentVersions = pgTable(
  "document_versions",
  {
    documentId: uuid()
      .notNull()
      .references(() => documents.id),
    number: integer().notNull(),
    uploadedBy: uuid()
      .notNull()
      .references(() => users.id),
    uploadedAt: instant().notNull(),
    verdict: text({ enum: verdicts }),
    reviewedBy: uuid().references(() => users.id),
    reviewedAt: instant(),
    reason: text(),
    expiresOn: date(),
    /** The document of an earlier proceeding that this version was taken from. */
    reusedFrom: uuid().references(() => documents.id),
  },
  (table) => [
    primaryKey({ columns: [table.documentId, table.number] }),
    index().on(table.uploadedBy),
    index().on(table.reviewedBy),
    index().on(table.reusedFrom),
    index().on(table.expiresOn),
    check("document_versions_verdict", oneOf(table.verdict, verdicts)),
    check("document_versions_reason", sql`${table.verdict} <> 'rejected' or ${table.reason} is not null`),
  ],
);

export const versionFiles = pgTable(
  "version_files",
  {
    documentId: uuid().notNull(),
    version: integer().notNull(),
    position: integer().notNull(),
    fileId: uuid()
      .notNull()
      .references(() => files.id),
    flaw: text({ enum: fileFlaws }),
  },
  (table) => [
    primaryKey({ columns: [table.documentId, table.version, table.position] }),
    foreignKey({
      name: "version_files_version",
      columns: [table.documentId, table.version],
      foreignColumns: [documentVersions.documentId, documentVersions.number],
    }),
    index().on(table.fileId),
    check("version_files_flaw", oneOf(table.flaw, fileFlaws)),
  ],
);
