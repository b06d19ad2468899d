import { and, eq, inArray, or, sql } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { contacts } from "~db/schema/contacts";
import { documentTypes } from "~db/schema/document-types";
import { documents, documentVersions, versionFiles } from "~db/schema/documents";
import { events } from "~db/schema/events";
import { arrayOf, subquery } from "~db/sql";
import type { FilePart } from "~/access/file-part.server";
import { visibleTo } from "~/access/visibility.server";
import { forgetEvents } from "~/features/notifications/file-part.server";
import { translators } from "~/i18n/translate.server";
import { formatDay } from "~/platform/days";
import { dropFiles } from "~/platform/files/keep.server";
import { inOneLine } from "~/platform/one-line";
import { nameDocument } from "./views.server";

/** A spouse's passport sits in the applicant's file, and is the personal data of both. */
const concerns = (contactIds: string[]) =>
  or(inArray(documents.contactId, contactIds), inArray(documents.aboutContactId, contactIds));

const fileIdsOfVersion = subquery
  .select({ fileId: versionFiles.fileId })
  .from(versionFiles)
  .where(and(eq(versionFiles.documentId, documents.id), eq(versionFiles.version, documentVersions.number)))
  .orderBy(versionFiles.position);

export const documentPart: FilePart = {
  tables: [documents, documentVersions, versionFiles],
  merge: (tx, merge) => repoint(tx, merge, documents.contactId, documents.aboutContactId),

  async erase(tx, contactIds) {
    const documentIds = subquery.select({ id: documents.id }).from(documents).where(concerns(contactIds));
    const holderIds = subquery
      .select({ id: documents.contactId })
      .from(documents)
      .where(concerns(contactIds));
    await forgetEvents(
      tx,
      and(
        inArray(events.contactId, holderIds),
        inArray(sql`(${events.data} ->> 'documentId')::uuid`, documentIds),
      ),
    );
    const removed = await tx
      .delete(versionFiles)
      .where(inArray(versionFiles.documentId, documentIds))
      .returning();
    await tx.delete(documentVersions).where(inArray(documentVersions.documentId, documentIds));
    await tx.delete(documents).where(concerns(contactIds));
    await dropFiles(
      tx,
      removed.map(({ fileId }) => fileId),
    );
  },

  sections: [
    {
      name: "documents",
      needs: "documents:list",
      async list({ db, actor, language }, contactId) {
        const { t } = translators[language];
        const rows = await db
          .select({
            document: documents,
            version: documentVersions,
            names: documentTypes.names,
            about: contacts.name,
            fileIds: arrayOf<string>(fileIdsOfVersion),
          })
          .from(documents)
          .innerJoin(documentTypes, eq(documentTypes.id, documents.typeId))
          .innerJoin(contacts, eq(contacts.id, documents.aboutContactId))
          .leftJoin(documentVersions, eq(documentVersions.documentId, documents.id))
          .where(and(concerns([contactId]), visibleTo(actor, documents.contactId)))
          .orderBy(documents.id, documentVersions.number);

        return rows.map(({ document, version, names, about, fileIds }) => {
          const name = nameDocument({ ...document, names }, language);
          const title = inOneLine(
            name,
            about,
            version && t("lifecycle:file.version", { number: version.number }),
          );
          const status = version ? (version.verdict ?? "uploaded") : document.status;
          const expiry =
            version?.expiresOn && t("lifecycle:file.expires", { day: formatDay(version.expiresOn) });
          return {
            record: { name, about, ...document, version },
            at: version?.uploadedAt,
            text: inOneLine(title, t(`common:documentStatuses.${status}`), version?.reason, expiry),
            folder: title,
            fileIds,
          };
        });
      },
    },
  ],
};
