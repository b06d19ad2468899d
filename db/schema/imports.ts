import { check, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { importOutcomes, importStatuses } from "../vocabulary";
import { contacts } from "./contacts";
import { files } from "./files";
import { owningUser } from "./users";

export const imports = pgTable(
  "imports",
  {
    id: id(),
    userId: owningUser(),
    fileName: text().notNull(),
    /** Dropped once the rows are written, since erasing one person could not reach into it. */
    fileId: uuid().references(() => files.id),
    status: text({ enum: importStatuses }).notNull(),
    /** The header, what each column means, and the choices made for the whole file. */
    plan: jsonb().$type<object>().notNull(),
    rowCount: integer().notNull(),
    rowsDone: integer().notNull().default(0),
    /** Rows by outcome, which outlive the rows themselves. */
    totals: jsonb().$type<Record<string, number>>().notNull().default({}),
    problem: jsonb().$type<object>(),
    createdAt: instant().notNull(),
    finishedAt: instant(),
  },
  (table) => [
    index().on(table.userId, table.createdAt),
    index().on(table.fileId),
    check("imports_status", oneOf(table.status, importStatuses)),
  ],
);

export const importRows = pgTable(
  "import_rows",
  {
    importId: uuid()
      .notNull()
      .references(() => imports.id, { onDelete: "cascade" }),
    line: integer().notNull(),
    outcome: text({ enum: importOutcomes }).notNull(),
    contactId: uuid().references(() => contacts.id),
    /** The row's name, how it was read and its remarks, which are worded for each reader. */
    reason: jsonb().$type<object>(),
    cells: jsonb().$type<string[]>(),
    /** What undoing it takes. */
    effects: jsonb().$type<object>(),
  },
  (table) => [
    primaryKey({ columns: [table.importId, table.line] }),
    index().on(table.contactId),
    check("import_rows_outcome", oneOf(table.outcome, importOutcomes)),
  ],
);
