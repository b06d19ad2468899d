import {
  bigint,
  boolean,
  check,
  index,
  integer,
  numeric,
  pgTable,
  text,
  unique,
  uuid,
  type AnyPgColumn,
} from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { inventoryTermKinds } from "../vocabulary";
import { files } from "./files";
import { labelLinks } from "./labels";
import { owningUser } from "./users";

export const inventoryTerms = pgTable(
  "inventory_terms",
  {
    id: id(),
    ownerId: owningUser(),
    kind: text({ enum: inventoryTermKinds }).notNull(),
    parentId: uuid().references((): AnyPgColumn => inventoryTerms.id, { onDelete: "set null" }),
    name: text().notNull(),
    slug: text().notNull(),
  },
  (table) => [
    unique().on(table.ownerId, table.kind, table.slug),
    index().on(table.parentId),
    check("inventory_terms_kind", oneOf(table.kind, inventoryTermKinds)),
  ],
);

const term = () => uuid().references(() => inventoryTerms.id, { onDelete: "set null" });

export const inventoryItems = pgTable(
  "inventory_items",
  {
    id: id(),
    ownerId: owningUser(),
    name: text().notNull(),
    /** The name without case or accents, for search. */
    nameKey: text().notNull(),
    description: text(),
    categoryId: term(),
    brandId: term(),
    vendorId: term(),
    sku: text(),
    barcode: text(),
    stock: integer(),
    reserved: integer(),
    currency: text().notNull(),
    /** In minor units. The price follows from the base price and the tax. */
    cost: bigint({ mode: "bigint" }),
    basePrice: bigint({ mode: "bigint" }),
    price: bigint({ mode: "bigint" }),
    taxPercent: numeric({ precision: 5, scale: 2 }),
    weight: numeric({ precision: 12, scale: 3 }),
    active: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.ownerId, table.nameKey),
    index().on(table.categoryId),
    index().on(table.brandId),
    index().on(table.vendorId),
  ],
);

/** The first is the thumbnail. */
export const inventoryImages = pgTable(
  "inventory_images",
  {
    fileId: uuid()
      .primaryKey()
      .references(() => files.id),
    itemId: uuid()
      .notNull()
      .references(() => inventoryItems.id),
    position: integer().notNull(),
  },
  (table) => [index().on(table.itemId, table.position)],
);

export const inventoryTags = labelLinks("inventory_tags", () => inventoryItems.id);
