import { sql } from "drizzle-orm";
import { bigint, check, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";

/** How each backup that the worker took ended. The archives themselves are elsewhere. */
export const backups = pgTable(
  "backups",
  {
    id: id(),
    name: text().notNull(),
    size: bigint({ mode: "number" }),
    /** Those that were already missing or altered in the file store. */
    damagedFiles: integer().notNull().default(0),
    error: text(),
    finishedAt: instant().notNull(),
  },
  (table) => [
    index().on(table.finishedAt),
    check("backups_outcome", sql`(${table.size} is null) <> (${table.error} is null)`),
  ],
);
