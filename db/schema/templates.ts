import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { documentSubjects, parties } from "../vocabulary";
import { documentTypes } from "./document-types";

export const templates = pgTable("templates", { id: id(), name: text().notNull(), archivedAt: instant() });

/** A deferrable UNIQUE on (template, position) is in a hand-written migration: drizzle cannot declare one. */
export const templateSteps = pgTable(
  "template_steps",
  {
    id: id(),
    templateId: uuid()
      .notNull()
      .references(() => templates.id),
    position: integer().notNull(),
    name: text().notNull(),
    dueDays: integer().notNull(),
    whoActs: text({ enum: parties }).notNull(),
  },
  (table) => [
    check("template_steps_who_acts", oneOf(table.whoActs, parties)),
    check("template_steps_due_days", sql`${table.dueDays} >= 0`),
  ],
);

export const templateDocuments = pgTable(
  "template_documents",
  {
    id: id(),
    templateStepId: uuid()
      .notNull()
      .references(() => templateSteps.id, { onDelete: "cascade" }),
    typeId: uuid()
      .notNull()
      .references(() => documentTypes.id),
    forWhom: text({ enum: documentSubjects }).notNull(),
    withTranslation: boolean().notNull(),
  },
  (table) => [
    unique("template_documents_once").on(table.templateStepId, table.typeId, table.forWhom),
    index().on(table.typeId),
    check("template_documents_for_whom", oneOf(table.forWhom, documentSubjects)),
  ],
);

export type Requirement = Pick<
  typeof templateDocuments.$inferSelect,
  "typeId" | "forWhom" | "withTranslation"
>;
