import { boolean, pgTable, text, unique } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { owningUser } from "./users";

export const savedViews = pgTable(
  "saved_views",
  {
    id: id(),
    userId: owningUser(),
    list: text().notNull(),
    name: text().notNull(),
    /** The list's filters and sort, as a query string. */
    query: text().notNull(),
    isShared: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [unique().on(table.userId, table.list, table.name)],
);
