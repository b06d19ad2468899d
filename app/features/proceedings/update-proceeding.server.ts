import { eq } from "drizzle-orm";
import { z } from "zod";
import { proceedings } from "~db/schema/proceedings";
import { outcomes } from "~db/vocabulary";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { optional, text } from "~/platform/input/fields.server";
import { aboutProceeding, changeProceeding, oneProceeding, whenClosedToo } from "./records.server";

export const setFileNumber = defineOperation({
  needs: "proceedings:update",
  input: oneProceeding.extend({ fileNumber: optional(text(60)) }),

  run: (context, { proceedingId, fileNumber = null }) =>
    changeProceeding(context, proceedingId, async (tx, proceeding) => {
      if (proceeding.fileNumber === fileNumber) return;
      await tx.update(proceedings).set({ fileNumber }).where(eq(proceedings.id, proceedingId));
      await recordEvent(tx, context, { type: "proceeding.fileNumberSet", ...aboutProceeding(proceeding) }, [
        { field: "fileNumber", before: proceeding.fileNumber, after: fileNumber },
      ]);
    }),
});

/** Steps that are still open stay as they are: an application can be refused or withdrawn at any point. */
export const closeProceeding = defineOperation({
  needs: "proceedings:update",
  input: oneProceeding.extend({ outcome: z.enum(outcomes), outcomeNote: optional(text(2000)) }),

  run: (context, { proceedingId, outcome, outcomeNote = null }) =>
    changeProceeding(context, proceedingId, async (tx, proceeding) => {
      await tx
        .update(proceedings)
        .set({ status: "closed", outcome, outcomeNote, closedAt: context.now() })
        .where(eq(proceedings.id, proceedingId));
      await recordEvent(tx, context, { type: "proceeding.closed", ...aboutProceeding(proceeding), outcome });
    }),
});

export const reopenProceeding = defineOperation({
  needs: "proceedings:update",
  input: oneProceeding,

  run: (context, { proceedingId }) =>
    changeProceeding(
      context,
      proceedingId,
      async (tx, proceeding) => {
        if (proceeding.status === "open") return;
        await tx
          .update(proceedings)
          .set({ status: "open", outcome: null, closedAt: null })
          .where(eq(proceedings.id, proceedingId));
        await recordEvent(tx, context, { type: "proceeding.reopened", ...aboutProceeding(proceeding) });
      },
      whenClosedToo,
    ),
});
