import { boolean, check, index, integer, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf, translations } from "../columns";
import { moduleAudiences } from "../vocabulary";
import { owningContact } from "./contacts";
import { inCategory, ofQuestion, questions } from "./questions";

export const contactModules = pgTable(
  "contact_modules",
  {
    id: id(),
    names: translations(),
    descriptions: translations(),
    categoryId: inCategory(),
    audience: text({ enum: moduleAudiences }).notNull(),
    isRepeating: boolean().notNull(),
    /** Whether it is also asked about each family member. */
    isForFamily: boolean().notNull(),
    /** The two dates of a repeating entry, between whose spans gaps are looked for. */
    startQuestionId: uuid().references(() => questions.id),
    endQuestionId: uuid().references(() => questions.id),
    position: integer().notNull(),
    archivedAt: instant(),
  },
  (table) => [
    index().on(table.categoryId),
    index().on(table.startQuestionId),
    index().on(table.endQuestionId),
    check("contact_modules_audience", oneOf(table.audience, moduleAudiences)),
  ],
);

export const moduleQuestions = pgTable(
  "module_questions",
  {
    moduleId: uuid()
      .notNull()
      .references(() => contactModules.id, { onDelete: "cascade" }),
    questionId: ofQuestion(),
    position: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.moduleId, table.questionId] }), index().on(table.questionId)],
);

/** One job, trip or address. A module that does not repeat has no entries: its answers are the person's own. */
export const moduleEntries = pgTable(
  "module_entries",
  {
    id: id(),
    moduleId: uuid()
      .notNull()
      .references(() => contactModules.id),
    contactId: owningContact(),
    aboutContactId: owningContact(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique().on(table.id, table.contactId),
    index().on(table.contactId, table.moduleId),
    index().on(table.aboutContactId),
    index().on(table.moduleId),
  ],
);
