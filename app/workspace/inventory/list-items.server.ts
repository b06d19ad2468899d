import { and, eq, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { inventoryImages, inventoryItems } from "~db/schema/inventory";
import type { Context } from "~/access/operation.server";
import { downloadFields, releaseFile } from "~/platform/files/views.server";
import { anyText, id, optional, wholeNumber } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import type { Page } from "~/platform/paging/page";
import { slicePage } from "~/platform/paging/slice";
import { found } from "~/platform/refusal";
import { fold } from "~/platform/words";
import { define, ownItems, tags, viewItems, type ItemView } from "./records.server";

const textual = ["sku", "name", "active"] as const;
const sortKey = z.enum([
  ...textual,
  "barcode",
  "stock",
  "reserved",
  "cost",
  "basePrice",
  "taxPercent",
  "price",
  "weight",
]);
const direction = z.enum(["asc", "desc"]);

async function listSorted(
  { db, actor, language }: Context,
  where: SQL | undefined,
  key: z.infer<typeof sortKey>,
  order: z.infer<typeof direction>,
) {
  const { compare } = new Intl.Collator(language, { sensitivity: "accent" });
  const isTextual = textual.some((each) => each === key);
  const rank = (one: ItemView, other: ItemView): number =>
    isTextual
      ? compare(String(one[key]), String(other[key]))
      : (Number(one[key]) || 0) - (Number(other[key]) || 0);
  return (await viewItems(db, actor, where)).sort((one, other) =>
    order === "asc" ? rank(one, other) : rank(other, one),
  );
}

const isNamed = (query: string): SQL => sql`strpos(${inventoryItems.nameKey}, ${fold(query)}) > 0`;

/** Pages count from 0, yet the default is 1, and `lastPage` is the number of pages. Callers rely on all three. */
export const listItems = define({
  input: z.object({
    search: optional(anyText(200)),
    sort: optional(sortKey),
    order: optional(direction),
    page: optional(wholeNumber(0)),
    size: optional(wholeNumber(1, limits.pageSize)),
  }),

  async run(context, input) {
    const all = await listSorted(
      context,
      isNamed(input.search ?? ""),
      input.sort ?? "name",
      input.order ?? "asc",
    );
    const [page, size] = [input.page ?? 1, input.size ?? 10];
    const lastPage = Math.max(Math.ceil(all.length / size), 1);
    if (page > lastPage) return { products: null, pagination: { lastPage } };
    const [startIndex, end] = [page * size, Math.min((page + 1) * size, all.length)];
    return {
      products: all.slice(startIndex, end),
      pagination: { length: all.length, size, page, lastPage, startIndex, endIndex: end - 1 },
    };
  },
});

export const getItem = define({
  input: z.object({ id }),
  run: async ({ db, actor }, { id }) => (await viewItems(db, actor, eq(inventoryItems.id, id)))[0] ?? null,
});

const itemsPerPage = 10;

/** The page's list. With `item` it is the page that holds it, since a change may have moved it to another. */
export const showItems = define({
  input: z.object({
    q: optional(anyText(200)),
    tag: optional(id),
    category: optional(id),
    sort: z
      .string()
      .transform((value) => value.split(","))
      .pipe(z.tuple([sortKey, direction]))
      .optional(),
    page: optional(wholeNumber(0)),
    item: optional(id),
  }),

  async run(context, { q, tag, category, sort, page, item }): Promise<Page<ItemView>> {
    const { id, sku, barcode, categoryId } = inventoryItems;
    const where = and(
      q ? sql`(${isNamed(q)} or lower(${sku}) = lower(${q}) or ${barcode} = ${q})` : undefined,
      tag ? tags.isOn(id, tag) : undefined,
      category ? eq(categoryId, category) : undefined,
    );
    const all = await listSorted(context, where, sort?.[0] ?? "name", sort?.[1] ?? "asc");
    const place = all.findIndex((each) => each.id === item);
    return slicePage(all, place < 0 ? page : Math.floor(place / itemsPerPage), itemsPerPage);
  },
});

export const getImage = define({
  input: z.object({ fileId: id, ...downloadFields }),

  async run(context, { fileId, download }) {
    found(
      await context.db
        .select()
        .from(inventoryImages)
        .innerJoin(inventoryItems, eq(inventoryItems.id, inventoryImages.itemId))
        .where(ownItems(context.actor, eq(inventoryImages.fileId, fileId))),
    );
    return releaseFile(context, { fileId }, { download });
  },
});
