import { eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { inventoryImages, inventoryItems, inventoryTags } from "~db/schema/inventory";
import { allOf, arrayOf, subquery } from "~db/sql";
import type { Actor } from "~/access/actor";
import { operationsOf } from "~/access/workspace.server";
import { toDecimal } from "~/platform/money";
import { labelsOf } from "../labels/labels.server";

export type ItemRow = typeof inventoryItems.$inferSelect;

export const define = operationsOf("inventory");

export const tags = labelsOf("inventory", inventoryTags);

const figure = z.number().nullable();

export const itemView = z.object({
  id: z.string(),
  category: z.string(),
  name: z.string(),
  description: z.string(),
  tags: z.array(z.string()),
  sku: z.string(),
  barcode: z.string(),
  brand: z.string(),
  vendor: z.string(),
  stock: figure,
  reserved: figure,
  currency: z.string(),
  cost: figure,
  basePrice: figure,
  taxPercent: figure,
  price: figure.describe("The base price with its tax. It cannot be set"),
  weight: figure,
  thumbnail: z.string().nullable().describe("The first of the images"),
  images: z.array(z.string()),
  active: z.boolean(),
});
export type ItemView = z.infer<typeof itemView>;

export const ownItems = ({ userId }: Actor, where?: SQL): SQL =>
  allOf(eq(inventoryItems.ownerId, userId), where);

export const imagePath = (fileId: string): string => `/api/apps/ecommerce/inventory/images/${fileId}`;

const imageIds = arrayOf<string>(
  subquery
    .select({ id: inventoryImages.fileId })
    .from(inventoryImages)
    .where(eq(inventoryImages.itemId, inventoryItems.id))
    .orderBy(inventoryImages.position),
);

/** Newest first. Amounts are exact until here, where the calls want JSON numbers. */
export async function viewItems(db: Database, actor: Actor, where?: SQL): Promise<ItemView[]> {
  const rows = await db
    .select({ item: inventoryItems, tags: tags.idsOn(inventoryItems.id), imageIds })
    .from(inventoryItems)
    .where(ownItems(actor, where))
    .orderBy(inventoryItems.id);
  return rows.reverse().map(({ item, tags, imageIds }) => {
    const { id, name, stock, reserved, currency, active } = item;
    const amount = (value: bigint | null) => (value === null ? null : Number(toDecimal(value, currency)));
    const images = imageIds.map(imagePath);
    return {
      id,
      category: item.categoryId ?? "",
      name,
      description: item.description ?? "",
      tags,
      sku: item.sku ?? "",
      barcode: item.barcode ?? "",
      brand: item.brandId ?? "",
      vendor: item.vendorId ?? "",
      stock,
      reserved,
      currency,
      cost: amount(item.cost),
      basePrice: amount(item.basePrice),
      taxPercent: item.taxPercent === null ? null : Number(item.taxPercent),
      price: amount(item.price),
      weight: item.weight === null ? null : Number(item.weight),
      thumbnail: images[0] ?? null,
      images,
      active,
    };
  });
}
