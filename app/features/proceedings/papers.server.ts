import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { papers } from "~db/schema/proceedings";
import { paperDirections } from "~db/vocabulary";
import { defineOperation } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { recordEvent } from "~/platform/events/record.server";
import { dropFile, keepFile } from "~/platform/files/keep.server";
import { requireScan, upload } from "~/platform/files/upload.server";
import { downloadFields, releaseFile } from "~/platform/files/views.server";
import { id, optional, text } from "~/platform/input/fields.server";
import { found, invalidField } from "~/platform/refusal";
import { aboutStep, changeStep, oneStep, whenClosedToo, type StepRow } from "./records.server";

/** Also on a closed proceeding, because the authority's last letter often comes after its decision. */
export const attachPaper = defineOperation({
  needs: ["proceedings:update", "documents:upload"],
  input: oneStep.extend({
    direction: z.enum(paperDirections),
    title: optional(text(120)),
    file: optional(upload),
  }),

  run(context, { stepId, direction, title, file }) {
    async function attach(tx: Transaction, step: StepRow) {
      if (!file) throw invalidField("file", "input.noFile");
      requireScan(file, "file");

      const createdAt = context.now();
      const fileId = await keepFile(tx, file, createdAt);
      const { paperId } = only(
        await tx
          .insert(papers)
          .values({
            stepId,
            contactId: step.contactId,
            direction,
            title: title ?? file.name,
            fileId,
            createdAt,
          })
          .returning({ paperId: papers.id }),
      );
      await recordEvent(tx, context, { type: "step.paperAttached", ...aboutStep(step), paperId });
      return { paperId };
    }
    return changeStep(context, stepId, attach, whenClosedToo);
  },
});

export const removePaper = defineOperation({
  needs: ["proceedings:update", "documents:upload"],
  input: oneStep.extend({ paperId: id }),

  run(context, { stepId, paperId }) {
    async function remove(tx: Transaction, step: StepRow) {
      const [paper] = await tx
        .delete(papers)
        .where(and(eq(papers.id, paperId), eq(papers.stepId, stepId)))
        .returning();
      if (!paper) return;
      await dropFile(tx, paper.fileId);
      await recordEvent(tx, context, { type: "step.paperRemoved", ...aboutStep(step), paperId });
    }
    return changeStep(context, stepId, remove, whenClosedToo);
  },
});

export const downloadPaper = defineOperation({
  needs: "documents:list",
  input: z.object({ paperId: id, ...downloadFields }),

  async run(context, { paperId, ...options }) {
    const isVisible = and(eq(papers.id, paperId), visibleTo(context.actor, papers.contactId));
    return releaseFile(context, found(await context.db.select().from(papers).where(isVisible)), options);
  },
});
