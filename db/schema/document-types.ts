import { boolean, index, pgTable, uuid } from "drizzle-orm/pg-core";
import { id, instant, translations } from "../columns";
import { files } from "./files";

export const documentTypes = pgTable(
  "document_types",
  {
    id: id(),
    names: translations(),
    instructions: translations(),
    sampleFileId: uuid().references(() => files.id),
    reusable: boolean().notNull(),
    needsTranslation: boolean().notNull().default(false),
    archivedAt: instant(),
  },
  (table) => [index().on(table.sampleFileId)],
);
