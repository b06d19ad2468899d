import type { Transaction } from "~db/client.server";
import { documentVersions } from "~db/schema/documents";
import { defineOperation, type Context } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { day, flag, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { conflict } from "~/platform/refusal";
import { isCurrentVersionOf } from "./checklist.server";
import { changeDocument, oneDocument, setStatus, type DocumentRow } from "./records.server";

const review = oneDocument.extend({
  version: optional(wholeNumber(0)).describe("The version that was read. A newer one makes this a 409"),
  overturn: flag.describe("Replace a verdict that was already given"),
});

export const approveDocument = defineOperation({
  needs: "documents:approve",
  input: review.extend({ expiresOn: optional(day) }),

  run: (context, { expiresOn = null, ...input }) =>
    changeDocument(context, input, (tx, document) =>
      judge(tx, context, document, input, { verdict: "approved", expiresOn, reason: null }),
    ),
});

export const rejectDocument = defineOperation({
  needs: "documents:approve",
  input: review.extend({ reason: text(1000).describe("The customer reads this") }),

  run: (context, { reason, ...input }) =>
    changeDocument(context, input, (tx, document) =>
      judge(tx, context, document, input, { verdict: "rejected", expiresOn: null, reason }),
    ),
});

async function judge(
  tx: Transaction,
  context: Context,
  document: DocumentRow,
  { version: versionRead, overturn }: { version?: number | null; overturn: boolean },
  judgement: { verdict: "approved" | "rejected"; expiresOn: string | null; reason: string | null },
): Promise<void> {
  const { id: documentId, contactId, status, version } = document;
  if (version === null || status === "requested" || status === "waived")
    throw conflict("documents.nothingToReview");
  // The customer may have replaced the file while the reviewer was reading it.
  if ((versionRead ?? version) !== version) throw conflict("documents.replaced");
  if (status !== "uploaded" && !overturn) {
    if (status === judgement.verdict) return;
    throw conflict("documents.alreadyReviewed");
  }

  const reviewedAt = context.now();
  await tx
    .update(documentVersions)
    .set({ ...judgement, reviewedBy: context.actor.userId, reviewedAt })
    .where(isCurrentVersionOf(document));
  await setStatus(tx, documentId, judgement.verdict, reviewedAt);
  await recordEvent(tx, context, { type: `document.${judgement.verdict}`, contactId, documentId, version });
}
