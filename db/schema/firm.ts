import { sql } from "drizzle-orm";
import { boolean, check, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "../columns";

/** One installation serves one firm, so this table holds one row. */
export const firm = pgTable(
  "firm",
  {
    singleton: boolean().primaryKey().default(true),
    productName: text().notNull().default("Trámite"),
    companyName: text().notNull().default("Ci Canadá"),
    locale: text().notNull().default("es-CO"),
    timeZone: text().notNull().default("America/Bogota"),
    installedAt: instant().notNull().defaultNow(),
    isDemo: boolean().notNull().default(false),
  },
  (table) => [check("firm_singleton", sql`${table.singleton}`)],
);
