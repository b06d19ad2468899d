import { sql } from "drizzle-orm";
import { check, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, instant, minorUnits, translations } from "../columns";
import { templates } from "./templates";

export const productCategories = pgTable("product_categories", { id: id(), names: translations() });

export const products = pgTable(
  "products",
  {
    id: id(),
    categoryId: uuid().references(() => productCategories.id, { onDelete: "set null" }),
    names: translations(),
    descriptions: translations(),
    /** Before tax. */
    price: minorUnits(),
    currency: text().notNull(),
    /** In hundredths of a percent: 19% is 1900. */
    taxRate: integer().notNull(),
    /** The proceeding that accepting a contract for it opens. */
    templateId: uuid().references(() => templates.id),
    archivedAt: instant(),
  },
  (table) => [
    index().on(table.categoryId),
    index().on(table.templateId),
    check("products_price", sql`${table.price} >= 0`),
    check("products_tax_rate", sql`${table.taxRate} between 0 and 10000`),
  ],
);
