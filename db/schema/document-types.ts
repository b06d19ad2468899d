import { boolean, index, jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { files } from "./files";

export type Translations = Partial<Record<"en" | "es" | "fr", string>>;

export const documentTypes = pgTable(
  "document_types",
  {
    id: id(),
    names: jsonb().$type<Translations>().notNull(),
    instructions: jsonb().$type<Translations>().notNull(),
    sampleFileId: uuid().references(() => files.id),
    reusable: boolean().notNull(),
    archivedAt: instant(),
  },
  (table) => [index().on(table.sampleFileId)],
);
