import { sql } from "drizzle-orm";
import { boolean, check, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf, translations } from "../columns";
import { contactFields, questionTypes, type Operator } from "../vocabulary";

/** A day is `YYYY-MM-DD`, money a decimal in text, an option its code, and a file its name. */
export type Answer = string | number | boolean | string[];

/** By the questions' codes. */
export type Answers = Partial<Record<string, Answer>>;

export interface Test {
  question: string;
  operator: Operator;
  value?: Answer;
}

export interface Condition<Each = Test> {
  match: "all" | "any";
  tests: Each[];
}

export interface Validation {
  /** Of a number or an amount, of a text's length, or of how many options are ticked. */
  minimum?: number;
  maximum?: number;
  isWhole?: boolean;
  when?: "past" | "future";
  currency?: string;
}

export const optionLists = pgTable("option_lists", {
  id: id(),
  names: translations(),
  /** Sorted by name in the reader's language, and not by position. */
  isAlphabetical: boolean().notNull(),
});

export const listOptions = pgTable(
  "list_options",
  {
    listId: uuid()
      .notNull()
      .references(() => optionLists.id, { onDelete: "cascade" }),
    code: text().notNull(),
    names: translations(),
    position: integer().notNull(),
    retiredAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.listId, table.code] })],
);

export const formCategories = pgTable("form_categories", {
  id: id(),
  code: text().notNull().unique(),
  names: translations(),
  descriptions: translations(),
  /** Whether its questions can be asked on the public contact form. */
  isPublic: boolean().notNull(),
  position: integer().notNull(),
});

export const inCategory = () => uuid().references(() => formCategories.id, { onDelete: "set null" });

export const questions = pgTable(
  "questions",
  {
    id: id(),
    code: text().notNull().unique(),
    type: text({ enum: questionTypes }).notNull(),
    labels: translations(),
    helps: translations(),
    listId: uuid().references(() => optionLists.id),
    isRequired: boolean().notNull(),
    validation: jsonb().$type<Validation>().notNull(),
    condition: jsonb().$type<Condition>(),
    contactField: text({ enum: contactFields }),
    categoryId: inCategory(),
    /** Within its category. */
    position: integer().notNull(),
    archivedAt: instant(),
  },
  (table) => [
    index().on(table.listId),
    index().on(table.categoryId),
    check("questions_type", oneOf(table.type, questionTypes)),
    check("questions_contact_field", oneOf(table.contactField, contactFields)),
    check("questions_list", sql`(${table.type} in ('one_of', 'several_of')) = (${table.listId} is not null)`),
  ],
);

export const ofQuestion = () =>
  uuid()
    .notNull()
    .references(() => questions.id);
