import { sql } from "drizzle-orm";
import { index, pgTable, text, uniqueIndex, uuid, type AnyPgColumn } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { files } from "./files";
import { owningUser } from "./users";

/** A folder, or with `fileId` a file. */
export const fileItems = pgTable(
  "file_items",
  {
    id: id(),
    ownerId: owningUser(),
    folderId: uuid().references((): AnyPgColumn => fileItems.id),
    name: text().notNull(),
    fileId: uuid()
      .unique()
      .references(() => files.id),
    description: text(),
    createdAt: instant().notNull(),
    modifiedAt: instant().notNull(),
    /** Set on what was deleted, and not on what it holds. */
    trashedAt: instant(),
  },
  (table) => [
    index().on(table.ownerId),
    index().on(table.folderId),
    uniqueIndex("file_items_name")
      .on(sql`coalesce(${table.folderId}, ${table.ownerId})`, sql`lower(${table.name})`)
      .where(sql`${table.trashedAt} is null`),
  ],
);
