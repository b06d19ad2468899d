import { count, eq } from "drizzle-orm";
import { z } from "zod";
import { productCategories, products } from "~db/schema/products";
import { defineOperation, noInput } from "~/access/operation.server";
import { localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { id, optional } from "~/platform/input/fields.server";
import { requiredTranslations, requireUnusedNames } from "~/platform/input/translations.server";
import { byName } from "~/platform/names";
import { found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

export const listCategories = defineOperation({
  needs: "products:manage",
  input: noInput,

  async run({ db, language }) {
    const rows = await db
      .select({ id: productCategories.id, names: productCategories.names, productCount: count(products.id) })
      .from(productCategories)
      .leftJoin(products, eq(products.categoryId, productCategories.id))
      .groupBy(productCategories.id);

    return rows
      .map((category) => ({ ...category, name: localize(category.names, language) }))
      .sort(byName(language));
  },
});

/** Creates a category, or with `categoryId` renames one. */
export const saveCategory = defineOperation({
  needs: "products:manage",
  input: z.object({ categoryId: optional(id), names: requiredTranslations(120) }),

  run: (context, { categoryId, names }) =>
    transact(context.db, async (tx) => {
      const all = await tx.select().from(productCategories);
      requireUnusedNames({ id: categoryId, names }, all, "products.nameTaken");
      const saved = found(
        categoryId
          ? await tx
              .update(productCategories)
              .set({ names })
              .where(eq(productCategories.id, categoryId))
              .returning()
          : await tx.insert(productCategories).values({ names }).returning(),
      );
      await recordEvent(tx, context, { type: "catalogue.categorySaved", productCategoryId: saved.id });
      return { categoryId: saved.id };
    }),
});

/** Its products stay, with no category. */
export const deleteCategory = defineOperation({
  needs: "products:manage",
  input: z.object({ categoryId: id }),

  run: (context, { categoryId }) =>
    transact(context.db, async (tx) => {
      const { names } = found(
        await tx.delete(productCategories).where(eq(productCategories.id, categoryId)).returning(),
      );
      await recordEvent(tx, context, { type: "catalogue.deleted", title: localize(names, context.language) });
    }),
});
