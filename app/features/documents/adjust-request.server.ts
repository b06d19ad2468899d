import { eq } from "drizzle-orm";
import { documents } from "~db/schema/documents";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { conflict } from "~/platform/refusal";
import {
  addTranslation,
  recordRequest,
  restoreWaived,
  waiveOutstanding,
  withTranslation,
} from "./checklist.server";
import { changeDocument, oneDocument, setStatus } from "./records.server";
import { withdrawCopies } from "./reuse.server";

export const waiveDocument = defineOperation({
  needs: "documents:request",
  input: oneDocument,

  run: (context, input) =>
    changeDocument(context, input, async (tx, document) => {
      if (document.status === "approved") throw conflict("documents.alreadyApproved");
      await waiveOutstanding(tx, context, withTranslation(document.id));
    }),
});

/** For one that was waived, or approved and no longer good. Its versions stay. */
export const requestAgain = defineOperation({
  needs: "documents:request",
  input: oneDocument,

  run: (context, input) =>
    changeDocument(context, input, async (tx, document) => {
      const { id: documentId, contactId, status } = document;
      if (status === "waived") await restoreWaived(tx, context, documentId);
      if (status !== "approved") return;
      await setStatus(tx, documentId, "requested", context.now());
      await recordEvent(tx, context, { type: "document.requested", contactId, documentId });
      await withdrawCopies(tx, context, document);
    }),
});

export const requestTranslation = defineOperation({
  needs: "documents:request",
  input: oneDocument,

  run: (context, input) =>
    changeDocument(context, input, async (tx, original) => {
      if (original.translationOf) throw conflict("documents.isTranslation");
      if ((await tx.$count(documents, eq(documents.translationOf, original.id))) > 0) return;

      await recordRequest(tx, context, await addTranslation(tx, context, original));
    }),
});
