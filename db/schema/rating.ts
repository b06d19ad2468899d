import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, instant, oneOf, translations } from "../columns";
import { scoreVerdicts } from "../vocabulary";
import { owningContact } from "./contacts";
import { files } from "./files";
import { inCategory, ofQuestion, questions, type Condition } from "./questions";
import { users } from "./users";

export interface Band {
  from: number;
  points: number;
}

export type RuleDefinition =
  | { kind: "options"; question: string; points: Partial<Record<string, number>> }
  | { kind: "bands" | "age"; question: string; bands: Band[] }
  | { kind: "combination"; condition: Condition; points: number }
  | { kind: "gate"; condition: Condition };

const thresholds = () => ({
  approveScore: doublePrecision().notNull().default(0),
  rejectScore: doublePrecision().notNull().default(0),
});

/** At most one row: what judges the total. */
export const ratingMatrix = pgTable(
  "rating_matrix",
  { singleton: boolean().primaryKey().default(true), ...thresholds() },
  (table) => [
    check("rating_matrix_singleton", sql`${table.singleton}`),
    check("rating_matrix_thresholds", sql`${table.rejectScore} <= ${table.approveScore}`),
  ],
);

export const ratingGroups = pgTable(
  "rating_groups",
  {
    id: id(),
    /** For the languages that have no translation. */
    name: text().notNull(),
    translations: translations(),
    description: text(),
    descriptionTranslations: translations(),
    ...thresholds(),
    cap: doublePrecision(),
    priority: integer().notNull(),
    icon: text(),
    /** A picture is either a link or an upload. */
    imageLink: text(),
    imageId: uuid().references(() => files.id),
    deletable: boolean().notNull().default(true),
    /** Whether a yes or no comes first, and must be yes for the rest to be asked and scored. */
    enablingQuestions: boolean().notNull().default(false),
    /** Kept while that is off, so that its answers are not orphaned. */
    enablingQuestionId: uuid().references(() => questions.id),
    categoryId: inCategory(),
  },
  (table) => [
    index().on(table.imageId),
    index().on(table.enablingQuestionId),
    index().on(table.categoryId),
    check("rating_groups_thresholds", sql`${table.rejectScore} <= ${table.approveScore}`),
    check(
      "rating_groups_enabling",
      sql`not ${table.enablingQuestions} or ${table.enablingQuestionId} is not null`,
    ),
  ],
);

const ofGroup = () =>
  uuid()
    .notNull()
    .references(() => ratingGroups.id, { onDelete: "cascade" });

/** A question is asked in one group at most, though any group's rules may read it. */
export const groupQuestions = pgTable(
  "group_questions",
  { questionId: ofQuestion().primaryKey(), groupId: ofGroup(), position: integer().notNull() },
  (table) => [index().on(table.groupId)],
);

export const scoreRules = pgTable(
  "score_rules",
  {
    id: id(),
    groupId: ofGroup(),
    /** A rule about one question may have none, and goes by that question. */
    names: translations(),
    definition: jsonb().$type<RuleDefinition>().notNull(),
    cap: doublePrecision(),
  },
  (table) => [index().on(table.groupId)],
);

export const savedSteps = pgTable(
  "saved_steps",
  { contactId: owningContact(), groupId: ofGroup(), at: instant().notNull() },
  (table) => [primaryKey({ columns: [table.contactId, table.groupId] }), index().on(table.groupId)],
);

/** Immutable. Scoring again adds a row. */
export const assessments = pgTable(
  "assessments",
  {
    id: id(),
    contactId: owningContact(),
    asOf: date().notNull(),
    total: doublePrecision().notNull(),
    verdict: text({ enum: scoreVerdicts }).notNull(),
    /** The questions, rules, answers and parts, as they were. The rating feature knows its shape. */
    snapshot: jsonb().$type<object>().notNull(),
    madeBy: uuid().references(() => users.id),
    at: instant().notNull(),
  },
  (table) => [
    index().on(table.contactId, table.at),
    index().on(table.madeBy),
    check("assessments_verdict", oneOf(table.verdict, scoreVerdicts)),
  ],
);
