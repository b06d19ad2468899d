import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  index,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { id, instant, minorUnits } from "../columns";
import { owningUser } from "./users";

export const expenseCategories = pgTable(
  "expense_categories",
  { id: id(), name: text().notNull() },
  (table) => [uniqueIndex("expense_categories_name").on(sql`lower(${table.name})`)],
);

const category = () =>
  uuid()
    .notNull()
    .references(() => expenseCategories.id);

export const expenses = pgTable(
  "expenses",
  {
    id: id(),
    categoryId: category(),
    description: text().notNull(),
    amount: minorUnits(),
    currency: text().notNull(),
    /** When it was paid, or else when it falls due. */
    day: date().notNull(),
    isPaid: boolean().notNull(),
    clientKey: text().unique(),
    createdBy: owningUser(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.day, table.id),
    index().on(table.categoryId),
    index().on(table.createdBy),
    check("expenses_amount", sql`${table.amount} > 0`),
  ],
);

export const budgets = pgTable(
  "budgets",
  {
    categoryId: category(),
    /** Its first day. */
    month: date().notNull(),
    amount: minorUnits(),
    currency: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.categoryId, table.month] }),
    check("budgets_amount", sql`${table.amount} >= 0`),
    check("budgets_month", sql`extract(day from ${table.month}) = 1`),
  ],
);
