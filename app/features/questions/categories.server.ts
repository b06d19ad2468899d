import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { nextPosition, placeAt } from "~db/ordering";
import { contactModules } from "~db/schema/modules";
import { formCategories } from "~db/schema/questions";
import { ratingGroups } from "~db/schema/rating";
import { defineOperation, noInput } from "~/access/operation.server";
import { localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { flag, id, optional, wholeNumber } from "~/platform/input/fields.server";
import { optionalTranslations, requiredTranslations } from "~/platform/input/translations.server";
import { found, invalidField } from "~/platform/refusal";
import { loadQuestions } from "./catalogue.server";
import { changeForms, codeFor } from "./editing.server";

const ordering = { key: formCategories.id, position: formCategories.position };
const oneCategory = z.object({ categoryId: id });

export async function requireCategory(db: Database, categoryId: string | null | undefined): Promise<void> {
  if (categoryId && (await db.$count(formCategories, eq(formCategories.id, categoryId))) === 0) {
    throw invalidField("categoryId", "input.notFound");
  }
}

export const listCategoryNames = defineOperation({
  needs: "staff",
  input: noInput,

  async run({ db, language }) {
    const rows = await db.select().from(formCategories).orderBy(formCategories.position);
    return rows.map(({ id, names }) => ({ id, name: localize(names, language) }));
  },
});

export const listCategories = defineOperation({
  needs: "forms:manage",
  input: noInput,

  async run({ db, language, settings }) {
    const [categories, questions, groups, modules] = await Promise.all([
      db.select().from(formCategories).orderBy(formCategories.position),
      loadQuestions(db),
      db.select().from(ratingGroups).orderBy(ratingGroups.priority),
      db.select().from(contactModules).orderBy(contactModules.position),
    ]);

    return categories.map((category) => {
      const isInIt = ({ categoryId }: { categoryId: string | null }): boolean => categoryId === category.id;
      return {
        ...category,
        name: localize(category.names, language),
        publicUrl: category.isPublic ? `${settings.appUrl}/contact-form?category=${category.code}` : null,
        questions: questions.filter(isInIt).map(({ id, labels, type, archivedAt }) => ({
          id,
          name: localize(labels, language),
          type,
          isRetired: archivedAt !== null,
        })),
        forms: [
          ...groups.filter(isInIt).map((group) => ({
            name: group.translations[language] ?? group.name,
            link: `/admin/rating-matrix?group=${group.id}`,
          })),
          ...modules.filter(isInIt).map((module) => ({
            name: localize(module.names, language),
            link: `/admin/app-modules/${module.id}`,
          })),
        ],
      };
    });
  },
});

/** Creates a category, or with `categoryId` changes one. Its code stays, since other sites link to it. */
export const saveCategory = defineOperation({
  needs: "forms:manage",
  input: z.object({
    categoryId: optional(id),
    names: requiredTranslations(120),
    descriptions: optionalTranslations(1000),
    isPublic: flag,
  }),

  run: (context, { categoryId: earlierId, ...values }) =>
    changeForms(context, async (tx) => {
      const taken = (await tx.select().from(formCategories)).map(({ code }) => code);
      const placed = {
        code: codeFor(localize(values.names, context.language), taken),
        position: nextPosition(ordering),
      };
      const { id: categoryId } = found(
        earlierId
          ? await tx.update(formCategories).set(values).where(eq(formCategories.id, earlierId)).returning()
          : await tx
              .insert(formCategories)
              .values({ ...values, ...placed })
              .returning(),
      );
      await recordEvent(tx, context, { type: "form.categorySaved", categoryId });
      return { categoryId };
    }),
});

export const moveCategory = defineOperation({
  needs: "forms:manage",
  input: oneCategory.extend({ position: wholeNumber(1) }),
  run: (context, { categoryId, position }) =>
    changeForms(context, (tx) => placeAt(tx, ordering, categoryId, position)),
});

/** What was in it stays, in no category. */
export const deleteCategory = defineOperation({
  needs: "forms:manage",
  input: oneCategory,

  run: (context, { categoryId }) =>
    changeForms(context, async (tx) => {
      const { names } = found(
        await tx.delete(formCategories).where(eq(formCategories.id, categoryId)).returning(),
      );
      await recordEvent(tx, context, { type: "form.deleted", title: localize(names, context.language) });
    }),
});
