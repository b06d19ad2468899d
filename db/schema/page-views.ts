import { boolean, date, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import {} from "../columns";
import { languages } from "../vocabulary";
import { contacts } from "./contacts";

/** How often one visitor opened one public or portal page on one day. */
export const pageViews = pgTable(
  "page_views",
  {
    day: date().notNull(),
    /** The route's pattern, never an address with an id or a token in it. */
    page: text().notNull(),
    /** A keyed hash that changes each day, and so follows nobody. */
    visitorKey: text().notNull(),
    /** Known in the portal. */
    contactId: uuid().references(() => contacts.id),
    isReturning: boolean(),
    language: text({ enum: languages }).notNull(),
    views: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.day, table.visitorKey, table.page] }),
    index().on(table.contactId, table.day),
  ],
);
