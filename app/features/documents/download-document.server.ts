import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { documents, versionFiles } from "~db/schema/documents";
import { defineOperation } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { downloadFields, releaseFile } from "~/platform/files/views.server";
import { id, wholeNumber } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";

export const downloadDocument = defineOperation({
  needs: "documents:list",
  input: z.object({ documentId: id, version: wholeNumber(1), position: wholeNumber(1), ...downloadFields }),

  async run(context, { documentId, version, position, ...options }) {
    const page = found(
      await context.db
        .select({ fileId: versionFiles.fileId, contactId: documents.contactId })
        .from(versionFiles)
        .innerJoin(documents, eq(documents.id, versionFiles.documentId))
        .where(
          and(
            visibleTo(context.actor, documents.contactId),
            eq(versionFiles.documentId, documentId),
            eq(versionFiles.version, version),
            eq(versionFiles.position, position),
          ),
        ),
    );
    return releaseFile(context, page, options);
  },
});
