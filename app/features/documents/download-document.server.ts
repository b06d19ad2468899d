import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { documents, versionFiles } from "~db/schema/documents";
import { defineOperation } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { getPreview } from "~/platform/files/previews.server";
import { downloadFields, releaseFile } from "~/platform/files/views.server";
import { flag, id, wholeNumber } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";

export const downloadDocument = defineOperation({
  needs: "documents:list",
  input: z.object({
    documentId: id,
    version: wholeNumber(1),
    position: wholeNumber(1),
    preview: flag.describe("For a photo, an upright copy that any browser draws"),
    ...downloadFields,
  }),

  async run(context, { documentId, version, position, preview, ...options }) {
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
    const copy = preview ? await getPreview(context, { fileId: page.fileId, use: "page" }) : undefined;
    const download = await releaseFile(context, page, options);
    return { ...download, file: copy ?? download.file };
  },
});
