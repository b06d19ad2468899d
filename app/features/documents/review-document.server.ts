import { only, type Transaction } from "~db/client.server";
import { documentVersions } from "~db/schema/documents";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { because, recordEvent } from "~/platform/events/record.server";
import { day, flag, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { conflict, invalidField } from "~/platform/refusal";
import { isCurrentVersionOf } from "./checklist.server";
import { changeDocument, oneDocument, setStatus, type DocumentRow } from "./records.server";
import { withdrawCopies } from "./reuse.server";

const review = oneDocument.extend({
  version: optional(wholeNumber(0)).describe("The version that was read. A newer one makes this a 409"),
  overturn: flag.describe("Replace a verdict that was already given"),
});

export const approveDocument = defineOperation({
  needs: "documents:approve",
  input: review.extend({ expiresOn: optional(day) }),

  run: (context, { expiresOn = null, ...input }) =>
    changeDocument(context, input, (tx, document) => {
      if (expiresOn && expiresOn < today(context))
        throw invalidField("expiresOn", "documents.alreadyExpired");
      // Approving again is harmless, and with a date it corrects the expiry.
      const overturn = input.overturn || (document.status === "approved" && expiresOn !== null);
      return judge(
        tx,
        context,
        document,
        { ...input, overturn },
        { verdict: "approved", expiresOn, reason: null },
      );
    }),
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

  const current = only(await tx.select().from(documentVersions).where(isCurrentVersionOf(document)));
  const { verdict, reason, expiresOn } = judgement;
  if (current.verdict === verdict && current.reason === reason && current.expiresOn === expiresOn) return;

  const reviewedAt = context.now();
  await tx
    .update(documentVersions)
    .set({ ...judgement, reviewedBy: context.actor.userId, reviewedAt })
    .where(isCurrentVersionOf(document));
  await setStatus(tx, documentId, verdict, reviewedAt);
  if (status === "approved" && verdict === "rejected") await withdrawCopies(tx, context, document);
  await recordEvent(
    tx,
    context,
    { type: `document.${verdict}`, contactId, documentId, version },
    because(reason),
  );
}
