import { and, eq, gte, sql } from "drizzle-orm";
import { only } from "~db/client.server";
import { proceedingMembers, steps } from "~db/schema/proceedings";
import { defineOperation } from "~/access/operation.server";
import { assigneeFields, makeAssignable } from "~/features/contacts/make-assignable.server";
import {
  addToChecklist,
  addTranslation,
  findInStep,
  recordRequest,
} from "~/features/documents/checklist.server";
import { requireUsableType } from "~/features/documents/types.server";
import { stepFields } from "~/features/templates/edit-steps.server";
import { recordEvent } from "~/platform/events/record.server";
import { day, flag, id, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { conflict, invalidField } from "~/platform/refusal";
import { insertSteps, reopenIfOwing, startNextStep, updateStep } from "./progress.server";
import { aboutStep, changeProceeding, changeStep, oneProceeding, oneStep } from "./records.server";

/** The step goes in at `position`, or else at the end. */
export const addStep = defineOperation({
  needs: "proceedings:update",
  input: oneProceeding.extend({ ...stepFields, position: optional(wholeNumber(1)) }),

  run: (context, { proceedingId, position: wanted, ...fields }) =>
    changeProceeding(context, proceedingId, async (tx, proceeding) => {
      const ofProceeding = eq(steps.proceedingId, proceedingId);
      const position = Math.min(wanted ?? Infinity, (await tx.$count(steps, ofProceeding)) + 1);
      await tx
        .update(steps)
        .set({ position: sql`${steps.position} + 1` })
        .where(and(ofProceeding, gte(steps.position, position)));

      const step = only(await insertSteps(tx, context, proceeding, [{ ...fields, position, checklist: [] }]));
      await recordEvent(tx, context, { type: "step.added", ...aboutStep(step) });
      await startNextStep(tx, context, proceedingId);
      return { stepId: step.id };
    }),
});

/** A step with no assignee is looked after by whoever has the contact. */
export const planStep = defineOperation({
  needs: "proceedings:update",
  input: oneStep.extend({ ...assigneeFields, dueOn: optional(day) }),

  run: (context, input) =>
    changeStep(context, input.stepId, async (tx, step) => {
      const { assignedTo = step.assignedTo, dueOn = step.dueOn, shareWith } = input;
      if (assignedTo === step.assignedTo && dueOn === step.dueOn) return;
      if (assignedTo && assignedTo !== step.assignedTo)
        await makeAssignable(tx, context, step.contactId, { assignedTo, shareWith });

      await updateStep(tx, step, { assignedTo, dueOn });
      await recordEvent(tx, context, { type: "step.planned", ...aboutStep(step) });
    }),
});

export const requestDocument = defineOperation({
  needs: "documents:request",
  input: oneStep.extend({
    typeId: id,
    aboutContactId: optional(id),
    label: optional(text(120)),
    withTranslation: flag,
  }),

  run: (context, { stepId, typeId, label = null, withTranslation, ...input }) =>
    changeStep(context, stepId, async (tx, step) => {
      const { contactId, proceedingId, status } = step;
      if (status === "skipped") throw conflict("proceedings.stepClosed");
      await requireUsableType(tx, typeId);
      const aboutContactId = input.aboutContactId ?? contactId;
      const isMember = and(
        eq(proceedingMembers.proceedingId, proceedingId),
        eq(proceedingMembers.contactId, aboutContactId),
      );
      if (aboutContactId !== contactId && (await tx.$count(proceedingMembers, isMember)) === 0) {
        throw invalidField("aboutContactId", "proceedings.notAMember");
      }

      const wanted = { contactId, stepId, typeId, aboutContactId, label };
      if (await findInStep(tx, wanted)) throw invalidField("label", "documents.needsLabel");
      const document = await addToChecklist(tx, context, wanted);
      if (withTranslation) await addTranslation(tx, context, document);
      await recordRequest(tx, context, document);
      await reopenIfOwing(tx, context, step);
      return { documentId: document.id };
    }),
});
