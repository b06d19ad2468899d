import { sql } from "drizzle-orm";
import { check, index, integer, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf, translations } from "../columns";
import { runStatuses } from "../vocabulary";
import type { Action, Condition, Occasion, RunNote, Trigger } from "../workflow-definition";
import { contacts } from "./contacts";
import { users } from "./users";

export const workflows = pgTable(
  "workflows",
  {
    id: id(),
    names: translations(),
    trigger: jsonb().$type<Trigger>().notNull(),
    conditions: jsonb().$type<Condition[]>().notNull(),
    actions: jsonb().$type<Action[]>().notNull(),
    /** Null while it is switched off. */
    activeSince: instant(),
    /** Whoever last switched it on. It acts with their rights. */
    ownerId: uuid().references(() => users.id),
    createdAt: instant().notNull(),
    /** Events go on naming a deleted one. */
    deletedAt: instant(),
  },
  (table) => [
    index().on(table.ownerId),
    check("workflows_active_has_owner", sql`${table.activeSince} is null or ${table.ownerId} is not null`),
  ],
);

export const workflowRuns = pgTable(
  "workflow_runs",
  {
    id: id(),
    workflowId: uuid()
      .notNull()
      .references(() => workflows.id),
    contactId: uuid().references(() => contacts.id),
    /** The same for the same cause, which therefore makes one run. */
    key: text().notNull(),
    occasion: jsonb().$type<Occasion>().notNull(),
    /** Copies, so that an edit does not reach a run that is under way. */
    trigger: jsonb().$type<Trigger>().notNull(),
    conditions: jsonb().$type<Condition[]>().notNull(),
    actions: jsonb().$type<Action[]>().notNull(),
    /** The next action. */
    position: integer().notNull().default(0),
    attempts: integer().notNull().default(0),
    status: text({ enum: runStatuses }).notNull(),
    dueAt: instant(),
    notes: jsonb().$type<RunNote[]>().notNull().default([]),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique().on(table.workflowId, table.key),
    index().on(table.workflowId, table.createdAt, table.id),
    index().on(table.workflowId, table.status),
    index().on(table.contactId),
    index("workflow_runs_due")
      .on(table.dueAt)
      .where(sql`${table.dueAt} is not null`),
    check("workflow_runs_status", oneOf(table.status, runStatuses)),
  ],
);
