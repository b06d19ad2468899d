import { and, eq, gt, sql } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { placeAt } from "~db/ordering";
import { templateDocuments, templateSteps } from "~db/schema/templates";
import { documentSubjects, parties } from "~db/vocabulary";
import { defineOperation } from "~/access/operation.server";
import { requireUsableType } from "~/features/documents/types.server";
import { flag, id, text, wholeNumber } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { changeTemplate } from "./edit-template.server";
import { oneTemplate } from "./get-templates.server";

export const stepFields = { name: text(120), dueDays: wholeNumber(0, 3650), whoActs: z.enum(parties) };

const oneStep = oneTemplate.extend({ stepId: id });

async function findStep(tx: Transaction, { templateId, stepId }: z.output<typeof oneStep>) {
  const where = and(eq(templateSteps.id, stepId), eq(templateSteps.templateId, templateId));
  return found(await tx.select().from(templateSteps).where(where));
}

export const addTemplateStep = defineOperation({
  needs: "templates:manage",
  input: oneTemplate.extend(stepFields),

  run: (context, step) =>
    changeTemplate(context, step.templateId, async (tx) => {
      const position = (await tx.$count(templateSteps, eq(templateSteps.templateId, step.templateId))) + 1;
      return only(
        await tx
          .insert(templateSteps)
          .values({ ...step, position })
          .returning({ stepId: templateSteps.id }),
      );
    }),
});

export const updateTemplateStep = defineOperation({
  needs: "templates:manage",
  input: oneStep.extend(stepFields),

  run: (context, { templateId, stepId, ...fields }) =>
    changeTemplate(context, templateId, async (tx) => {
      await findStep(tx, { templateId, stepId });
      await tx.update(templateSteps).set(fields).where(eq(templateSteps.id, stepId));
    }),
});

export const moveTemplateStep = defineOperation({
  needs: "templates:manage",
  input: oneStep.extend({ position: wholeNumber(1) }),

  run: (context, { templateId, stepId, position }) =>
    changeTemplate(context, templateId, async (tx) => {
      await findStep(tx, { templateId, stepId });
      const within = eq(templateSteps.templateId, templateId);
      await placeAt(
        tx,
        { key: templateSteps.id, position: templateSteps.position, within },
        stepId,
        position,
      );
    }),
});

export const removeTemplateStep = defineOperation({
  needs: "templates:manage",
  input: oneStep,

  run: (context, input) =>
    changeTemplate(context, input.templateId, async (tx) => {
      const step = await findStep(tx, input);
      await tx.delete(templateSteps).where(eq(templateSteps.id, step.id));
      await tx
        .update(templateSteps)
        .set({ position: sql`${templateSteps.position} - 1` })
        .where(and(eq(templateSteps.templateId, step.templateId), gt(templateSteps.position, step.position)));
    }),
});

export const addTemplateDocument = defineOperation({
  needs: "templates:manage",
  input: oneStep.extend({ typeId: id, forWhom: z.enum(documentSubjects), withTranslation: flag }),

  run: (context, { templateId, stepId, ...requirement }) =>
    changeTemplate(context, templateId, async (tx) => {
      await findStep(tx, { templateId, stepId });
      await requireUsableType(tx, requirement.typeId);
      await tx
        .insert(templateDocuments)
        .values({ ...requirement, templateStepId: stepId })
        .onConflictDoUpdate({
          target: [templateDocuments.templateStepId, templateDocuments.typeId, templateDocuments.forWhom],
          set: { withTranslation: requirement.withTranslation },
        });
    }),
});

export const removeTemplateDocument = defineOperation({
  needs: "templates:manage",
  input: oneStep.extend({ requirementId: id }),

  run: (context, { requirementId, ...step }) =>
    changeTemplate(context, step.templateId, async (tx) => {
      await findStep(tx, step);
      await tx
        .delete(templateDocuments)
        .where(
          and(eq(templateDocuments.id, requirementId), eq(templateDocuments.templateStepId, step.stepId)),
        );
    }),
});
