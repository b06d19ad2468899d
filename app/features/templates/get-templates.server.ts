import { eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { documentTypes } from "~db/schema/document-types";
import { templateDocuments, templates, templateSteps } from "~db/schema/templates";
import { defineOperation, noInput } from "~/access/operation.server";
import { localize } from "~/i18n/languages";
import { id } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";

export const oneTemplate = z.object({ templateId: id });

export const templateSummary = z.object({
  id: z.string(),
  name: z.string(),
  stepCount: z.int(),
  totalDays: z.int(),
  isArchived: z.boolean(),
});

export const listTemplates = defineOperation({
  needs: "staff",
  input: noInput,

  run: ({ db }) =>
    db
      .select({
        id: templates.id,
        name: templates.name,
        stepCount: sql<number>`count(${templateSteps.id})::int`,
        totalDays: sql<number>`coalesce(sum(${templateSteps.dueDays}), 0)::int`,
        isArchived: sql<boolean>`${templates.archivedAt} is not null`,
      })
      .from(templates)
      .leftJoin(templateSteps, eq(templateSteps.templateId, templates.id))
      .groupBy(templates.id)
      .orderBy(templates.name),
});

/** A template's steps in order, each with the documents it asks for. */
export async function readTemplateSteps(db: Database, templateId: string) {
  const steps = await db
    .select()
    .from(templateSteps)
    .where(eq(templateSteps.templateId, templateId))
    .orderBy(templateSteps.position);
  const stepIds = steps.map((step) => step.id);
  const required = await db
    .select({ requirement: templateDocuments, names: documentTypes.names })
    .from(templateDocuments)
    .innerJoin(documentTypes, eq(documentTypes.id, templateDocuments.typeId))
    .where(inArray(templateDocuments.templateStepId, stepIds))
    .orderBy(templateDocuments.id);

  return steps.map((step) => ({
    ...step,
    documents: required
      .filter(({ requirement }) => requirement.templateStepId === step.id)
      .map(({ requirement, names }) => ({ ...requirement, names })),
  }));
}

export const getTemplate = defineOperation({
  needs: "templates:manage",
  input: oneTemplate,

  async run({ db, language }, { templateId }) {
    const { name, archivedAt } = found(await db.select().from(templates).where(eq(templates.id, templateId)));
    const steps = (await readTemplateSteps(db, templateId)).map((step) => ({
      ...step,
      documents: step.documents.map(({ names, ...document }) => ({
        ...document,
        name: localize(names, language),
      })),
    }));
    return { id: templateId, name, isArchived: archivedAt !== null, steps };
  },
});
