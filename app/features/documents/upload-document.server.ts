import { eq } from "drizzle-orm";
import { z } from "zod";
import { documents, documentVersions, versionFiles } from "~db/schema/documents";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { keepFile } from "~/platform/files/keep.server";
import { isPhoto } from "~/platform/files/kinds";
import { makePreview } from "~/platform/files/previews.server";
import { requireScan, upload } from "~/platform/files/upload.server";
import { id, listOf } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { enqueue } from "~/platform/queue/jobs.server";
import { conflict, invalidField } from "~/platform/refusal";
import { findFlaw } from "./flaws.server";
import { changeDocument } from "./records.server";

/** The files are the pages of the document's next version. Earlier versions stay. */
export const uploadDocument = defineOperation({
  needs: "documents:upload",
  input: z.object({ documentId: id, file: listOf(upload, limits.filesPerRequest).default([]) }),

  run: (context, { documentId, file: pages }) =>
    changeDocument(context, { documentId }, async (tx, { contactId, status, version: previous }) => {
      if (pages.length === 0) throw invalidField("file", "input.noFile");
      for (const page of pages) requireScan(page, "file");
      if (status === "approved") throw conflict("documents.alreadyApproved");
      if (status === "waived") throw conflict("documents.notWanted");

      const version = (previous ?? 0) + 1;
      const uploadedAt = context.now();
      await tx
        .insert(documentVersions)
        .values({ documentId, number: version, uploadedBy: context.actor.userId, uploadedAt });
      for (const [index, page] of pages.entries()) {
        const fileId = await keepFile(tx, page, uploadedAt);
        await tx
          .insert(versionFiles)
          .values({ documentId, version, position: index + 1, fileId, flaw: await findFlaw(context, page) });
        if (isPhoto(page.sniffedType)) await enqueue(tx, makePreview, { fileId, use: "page" });
      }
      await tx
        .update(documents)
        .set({ status: "uploaded", version, changedAt: uploadedAt })
        .where(eq(documents.id, documentId));
      await recordEvent(tx, context, { type: "document.uploaded", contactId, documentId, version });
    }),
});
