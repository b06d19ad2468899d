import { sql } from "drizzle-orm";
import { boolean, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { files } from "./files";
import { labelLinks } from "./labels";
import { owningUser } from "./users";

export const notes = pgTable(
  "notes",
  {
    id: id(),
    ownerId: owningUser(),
    title: text().notNull(),
    content: text().notNull(),
    tasks: jsonb().$type<{ id: string; content: string; completed: boolean }[]>(),
    /** All its words without case or accents, for search. */
    searchKey: text().notNull(),
    imageId: uuid().references(() => files.id),
    reminder: instant(),
    remindedAt: instant(),
    archived: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    updatedAt: instant(),
  },
  (table) => [
    index().on(table.ownerId, table.createdAt),
    index().on(table.imageId),
    index("notes_to_remind")
      .on(table.reminder)
      .where(sql`${table.remindedAt} is null`),
  ],
);

export const noteLabels = labelLinks("note_labels", () => notes.id);
