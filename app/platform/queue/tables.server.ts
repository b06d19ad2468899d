/** graphile-worker's own tables, for what its functions do not offer. Tests hold this to the pinned version. */
import { bigint, integer, json, pgSchema, smallint, text, timestamp } from "drizzle-orm/pg-core";

const schema = pgSchema("graphile_worker");

export const queuedJobs = schema.table("_private_jobs", {
  id: bigint({ mode: "number" }).primaryKey(),
  taskId: integer().notNull(),
  payload: json().notNull(),
  key: text(),
  runAt: timestamp({ withTimezone: true }).notNull(),
  attempts: smallint().notNull(),
  maxAttempts: smallint().notNull(),
  lastError: text(),
  lockedAt: timestamp({ withTimezone: true }),
  lockedBy: text(),
});

export const jobNames = schema.table("_private_tasks", {
  id: integer().primaryKey(),
  identifier: text().notNull(),
});
