import { bigint, integer, pgTable, text } from "drizzle-orm/pg-core";

/** rate-limiter-flexible writes these columns by position. */
export const rateLimits = pgTable("rate_limits", {
  key: text().primaryKey(),
  points: integer().notNull().default(0),
  expire: bigint({ mode: "number" }),
});
