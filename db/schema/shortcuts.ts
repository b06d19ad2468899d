import { boolean, index, pgTable, text } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { owningUser } from "./users";

export const shortcuts = pgTable(
  "shortcuts",
  {
    id: id(),
    userId: owningUser(),
    label: text().notNull(),
    description: text(),
    icon: text(),
    link: text().notNull(),
    useRouter: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.userId, table.createdAt)],
);
