import { sql } from "drizzle-orm";
import {
  check,
  date,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
  type AnyPgColumn,
} from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import {
  kinships,
  outcomes,
  paperDirections,
  parties,
  proceedingStatuses,
  stepStatuses,
} from "../vocabulary";
import { contacts, owningContact } from "./contacts";
import { contracts } from "./contracts";
import { files } from "./files";
import { templates, type Requirement } from "./templates";
import { users } from "./users";

export const proceedings = pgTable(
  "proceedings",
  {
    id: id(),
    contactId: owningContact(),
    templateId: uuid()
      .notNull()
      .references(() => templates.id),
    contractId: uuid(),
    number: integer().notNull().unique().generatedByDefaultAsIdentity({ startWith: 1001 }),
    name: text().notNull(),
    status: text({ enum: proceedingStatuses }).notNull(),
    fileNumber: text(),
    /** The day on which it is to be filed, and so on which its documents must still be valid. */
    filingOn: date(),
    outcome: text({ enum: outcomes }),
    outcomeNote: text(),
    openedAt: instant().notNull(),
    closedAt: instant(),
  },
  (table) => [
    unique().on(table.contactId, table.id),
    foreignKey({
      name: "proceedings_contract",
      columns: [table.contactId, table.contractId],
      foreignColumns: [contracts.contactId, contracts.id],
    }).onUpdate("cascade"),
    index().on(table.contractId),
    index().on(table.templateId, table.status),
    index("proceedings_open")
      .on(table.templateId, table.contactId)
      .where(sql`${table.status} = 'open'`),
    index("proceedings_open_by_number")
      .on(table.number, table.id)
      .where(sql`${table.status} = 'open'`),
    index("proceedings_file_number").on(sql`lower(${table.fileNumber}) text_pattern_ops`),
    check("proceedings_status", oneOf(table.status, proceedingStatuses)),
    check("proceedings_outcome", oneOf(table.outcome, outcomes)),
    check(
      "proceedings_closed_has_outcome",
      sql`num_nonnulls(${table.outcome}, ${table.closedAt}) = case ${table.status} when 'closed' then 2 else 0 end`,
    ),
  ],
);

/** Keeps a row in the same contact's file as its proceeding, and lets it follow when that file moves. */
export const inProceedingOfSameContact = (
  name: string,
  table: { contactId: AnyPgColumn; proceedingId: AnyPgColumn },
) =>
  foreignKey({
    name,
    columns: [table.contactId, table.proceedingId],
    foreignColumns: [proceedings.contactId, proceedings.id],
  }).onUpdate("cascade");

/** The family members in a proceeding. Its principal applicant is the proceeding's own contact. */
export const proceedingMembers = pgTable(
  "proceeding_members",
  {
    proceedingId: uuid()
      .notNull()
      .references(() => proceedings.id),
    contactId: uuid()
      .notNull()
      .references(() => contacts.id),
    role: text({ enum: kinships }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.proceedingId, table.contactId] }),
    index().on(table.contactId),
    check("proceeding_members_role", oneOf(table.role, kinships)),
  ],
);

export const deadlines = pgTable(
  "deadlines",
  {
    id: id(),
    proceedingId: uuid()
      .notNull()
      .references(() => proceedings.id),
    name: text().notNull(),
    dueOn: date().notNull(),
    metAt: instant(),
  },
  (table) => [index().on(table.proceedingId), index().on(table.dueOn)],
);

/** A deferrable UNIQUE on (proceeding, position) is in a hand-written migration: drizzle cannot declare one. */
export const steps = pgTable(
  "steps",
  {
    id: id(),
    proceedingId: uuid().notNull(),
    contactId: uuid().notNull(),
    position: integer().notNull(),
    name: text().notNull(),
    whoActs: text({ enum: parties }).notNull(),
    dueDays: integer().notNull(),
    /** What the template asked for on the day of opening. A family member added later gets the same. */
    checklist: jsonb().$type<Requirement[]>().notNull(),
    status: text({ enum: stepStatuses }).notNull(),
    assignedTo: uuid().references(() => users.id),
    dueOn: date(),
    /** The first time, for one that was reopened. */
    startedAt: instant(),
    doneAt: instant(),
    overrideBy: uuid().references(() => users.id),
    overrideReason: text(),
  },
  (table) => [
    inProceedingOfSameContact("steps_proceeding", table),
    unique().on(table.contactId, table.id),
    index().on(table.assignedTo),
    index().on(table.overrideBy),
    index().on(table.startedAt),
    index().on(table.doneAt),
    index().on(table.dueOn),
    index("steps_active_due")
      .on(table.dueOn)
      .where(sql`${table.status} = 'active'`),
    check("steps_who_acts", oneOf(table.whoActs, parties)),
    check("steps_status", oneOf(table.status, stepStatuses)),
    check("steps_done_has_time", sql`(${table.status} = 'done') = (${table.doneAt} is not null)`),
    check(
      "steps_override_has_reason",
      sql`(${table.overrideBy} is null) = (${table.overrideReason} is null)`,
    ),
  ],
);

/** Keeps a step's row in the same contact's file as the step, and lets it follow when that file moves. */
export const inStepOfSameContact = (name: string, table: { contactId: AnyPgColumn; stepId: AnyPgColumn }) =>
  foreignKey({
    name,
    columns: [table.contactId, table.stepId],
    foreignColumns: [steps.contactId, steps.id],
  }).onUpdate("cascade");

/** What staff hand to the customer: papers submitted to the authority, or received from it. */
export const papers = pgTable(
  "papers",
  {
    id: id(),
    stepId: uuid().notNull(),
    contactId: uuid().notNull(),
    direction: text({ enum: paperDirections }).notNull(),
    title: text().notNull(),
    fileId: uuid()
      .notNull()
      .references(() => files.id),
    createdAt: instant().notNull(),
  },
  (table) => [
    inStepOfSameContact("papers_step", table),
    index().on(table.contactId, table.stepId),
    index().on(table.fileId),
    check("papers_direction", oneOf(table.direction, paperDirections)),
  ],
);
