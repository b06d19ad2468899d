import { integer, pgTable, text, uuid, type AnyPgColumn } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";

/** Immutable. A file has no access rule of its own: it is served only through the row that owns it. */
export const files = pgTable("files", {
  id: id(),
  storageKey: text().notNull().unique(),
  sha256: text().notNull(),
  size: integer().notNull(),
  sniffedType: text().notNull(),
  name: text().notNull(),
  previewOf: uuid()
    .unique()
    .references((): AnyPgColumn => files.id, { onDelete: "cascade" }),
  createdAt: instant().notNull(),
});
