import { sql } from "drizzle-orm";
import { check, index, integer, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf, translations } from "../columns";
import { helpAudiences, helpKinds } from "../vocabulary";

/** One that came with the product follows each release's text until it is edited, and stays away once deleted. */
const shipped = () => ({ shippedKey: text().unique(), editedAt: instant(), deletedAt: instant() });

export const helpCategories = pgTable(
  "help_categories",
  {
    id: id(),
    kind: text({ enum: helpKinds }).notNull(),
    slug: text().notNull(),
    titles: translations(),
    position: integer().notNull(),
    ...shipped(),
  },
  (table) => [
    uniqueIndex("help_categories_slug")
      .on(table.kind, table.slug)
      .where(sql`${table.deletedAt} is null`),
    check("help_categories_kind", oneOf(table.kind, helpKinds)),
  ],
);

/** A guide, or a question with its answer. */
export const helpArticles = pgTable(
  "help_articles",
  {
    id: id(),
    categoryId: uuid()
      .notNull()
      .references(() => helpCategories.id),
    slug: text().notNull(),
    audience: text({ enum: helpAudiences }).notNull(),
    titles: translations(),
    subtitles: translations(),
    /** Sanitised HTML. */
    bodies: translations(),
    position: integer().notNull(),
    ...shipped(),
  },
  (table) => [
    index().on(table.categoryId),
    uniqueIndex("help_articles_slug")
      .on(table.categoryId, table.slug)
      .where(sql`${table.deletedAt} is null`),
    check("help_articles_audience", oneOf(table.audience, helpAudiences)),
  ],
);
