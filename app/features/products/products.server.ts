import { eq, isNull } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contractLines } from "~db/schema/contracts";
import { productCategories, products } from "~db/schema/products";
import { templates } from "~db/schema/templates";
import { can } from "~/access/actor";
import { defineOperation, noInput, type Unchecked, type Visit } from "~/access/operation.server";
import { nameCodes } from "~/features/firm/region.server";
import { namedView } from "~/features/users/views.server";
import { localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { anyText, flag, id, optional } from "~/platform/input/fields.server";
import { currencies, currency, readAmount, readPercent, typedNumber } from "~/platform/input/money.server";
import {
  optionalTranslations,
  requiredTranslations,
  requireUnusedNames,
} from "~/platform/input/translations.server";
import { toDecimal, toPercent } from "~/platform/money";
import { pagingFields } from "~/platform/paging/fields.server";
import { slicePage, sliceSize } from "~/platform/paging/slice";
import { conflict, forbidden, found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { fold, wordsOf } from "~/platform/words";

type ProductRow = typeof products.$inferSelect;

const inLanguages = z.object({ en: z.string(), es: z.string(), fr: z.string() }).partial();

export const productView = namedView.extend({
  names: inLanguages,
  descriptions: inLanguages,
  category: namedView.nullable(),
  price: z.string().describe("Before tax"),
  currency: z.string(),
  taxRate: z.string().describe("In percent"),
  template: namedView.nullable(),
  isArchived: z.boolean(),
});
export type ProductView = z.infer<typeof productView>;

/** For those who keep the price list, and those who sell from it. */
export const listProducts = defineOperation({
  needs: "staff",
  input: noInput,

  async run({ db, actor, language }): Promise<ProductView[]> {
    if (!can(actor, "products:manage") && !can(actor, "contracts:list")) throw forbidden();

    const rows = await db
      .select({
        product: products,
        category: productCategories,
        template: { id: templates.id, name: templates.name },
      })
      .from(products)
      .leftJoin(productCategories, eq(productCategories.id, products.categoryId))
      .leftJoin(templates, eq(templates.id, products.templateId));

    return rows
      .map(({ product, category, template }) => ({
        id: product.id,
        name: localize(product.names, language),
        names: product.names,
        descriptions: product.descriptions,
        category: category && { id: category.id, name: localize(category.names, language) },
        price: toDecimal(product.price, product.currency),
        currency: product.currency,
        taxRate: toPercent(product.taxRate),
        template,
        isArchived: product.archivedAt !== null,
      }))
      .sort(
        (one, other) =>
          Number(one.isArchived) - Number(other.isArchived) || one.name.localeCompare(other.name, language),
      );
  },
});

export const searchProducts = defineOperation({
  needs: "products:manage",
  input: z.object({ q: optional(anyText(200)), page: pagingFields.page }),

  async run(context, { q, page }) {
    const matching = (await listProducts(context)).filter(({ name, category }) => {
      const text = fold(`${name} ${category?.name ?? ""}`);
      return wordsOf(q ?? "").every((word) => text.includes(word));
    });
    return slicePage(matching, page);
  },
});

/** The firm's own comes first, and so is what a new price is in. */
export const listCurrencies = defineOperation({
  needs: "staff",
  input: noInput,
  run({ firm, language }) {
    const others = currencies.filter((code) => code !== firm.currency);
    const named = [[firm.currency], others].flatMap((codes) => nameCodes(codes, "currency", language));
    return Promise.resolve(named.map(({ id, name }) => ({ id, name: `${id} · ${name}` })));
  },
});

/** Creates a product, or with `productId` changes one. Contracts keep the price that they copied. */
export const saveProduct = defineOperation({
  needs: "products:manage",
  input: z.object({
    productId: optional(id),
    names: requiredTranslations(120),
    descriptions: optionalTranslations(2000),
    categoryId: optional(id),
    price: typedNumber,
    currency: optional(currency),
    taxRate: optional(typedNumber),
    templateId: optional(id),
  }),

  run: (context, { productId, names, descriptions, categoryId = null, templateId = null, ...input }) =>
    transact(context.db, async (tx) => {
      const { locale } = context.firm;
      const currency = input.currency ?? context.firm.currency;
      const price = readAmount("price", input.price, { currency, locale });
      const taxRate = readPercent("taxRate", input.taxRate ?? 0, locale);

      const onSale = await tx.select().from(products).where(isNull(products.archivedAt));
      requireUnusedNames({ id: productId, names }, onSale, "products.nameTaken");
      if (categoryId && (await tx.$count(productCategories, eq(productCategories.id, categoryId))) === 0)
        throw invalidField("categoryId", "input.notFound");
      if (templateId && (await tx.$count(templates, eq(templates.id, templateId))) === 0)
        throw invalidField("templateId", "input.notFound");

      const values = { names, descriptions, categoryId, price, currency, taxRate, templateId };
      const saved = found(
        productId
          ? await tx.update(products).set(values).where(eq(products.id, productId)).returning()
          : await tx.insert(products).values(values).returning(),
      );
      await recordEvent(tx, context, { type: "catalogue.productSaved", productId: saved.id });
      return { productId: saved.id };
    }),
});

/** Also tells on which page of the whole price list the product now stands. */
export async function saveAndLocateProduct(visit: Visit, input: Unchecked) {
  const { productId } = await saveProduct(visit, input);
  const place = (await listProducts(visit)).findIndex(({ id }) => id === productId);
  return { productId, page: Math.floor(place / sliceSize) };
}

/** A retired product is no longer offered. The contracts that have it keep it. */
export const retireProduct = defineOperation({
  needs: "products:manage",
  input: z.object({ productId: id, retired: flag }),

  run: (context, { productId, retired }) =>
    transact(context.db, async (tx) => {
      const archivedAt = retired ? context.now() : null;
      found(await tx.update(products).set({ archivedAt }).where(eq(products.id, productId)).returning());
      await recordEvent(tx, context, { type: "catalogue.productSaved", productId });
    }),
});

export const deleteProduct = defineOperation({
  needs: "products:manage",
  input: z.object({ productId: id }),

  run: (context, { productId }) =>
    transact(context.db, async (tx) => {
      const { names } = found(
        await tx.select().from(products).where(eq(products.id, productId)).for("update"),
      );
      if ((await tx.$count(contractLines, eq(contractLines.productId, productId))) > 0)
        throw conflict("products.inUse");

      await tx.delete(products).where(eq(products.id, productId));
      await recordEvent(tx, context, { type: "catalogue.deleted", title: localize(names, context.language) });
    }),
});

export async function lockProductOnSale(tx: Database, productId: string): Promise<ProductRow> {
  const [product] = await tx.select().from(products).where(eq(products.id, productId)).for("key share");
  if (!product || product.archivedAt) throw invalidField("productId", "products.notOnSale");
  return product;
}
