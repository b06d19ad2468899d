import { check, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { watchKinds } from "../vocabulary";
import { owningUser } from "./users";

export const watches = pgTable(
  "watches",
  {
    id: id(),
    name: text().notNull(),
    url: text().notNull(),
    /** The part of a page that is watched: in CSS, or by name as `features/watches/parts.ts` writes it. */
    selector: text(),
    /** Null until it has answered once. */
    kind: text({ enum: watchKinds }),
    everyMinutes: integer().notNull(),
    /** Null while it is paused. */
    dueAt: instant(),
    checkedAt: instant(),
    changedAt: instant(),
    etag: text(),
    lastModified: text(),
    /** How many checks in a row have failed, and why the last did. */
    failures: integer().notNull().default(0),
    failure: jsonb().$type<{ reason: string; values?: Record<string, string | number> }>(),
    brokenAt: instant(),
    createdBy: owningUser(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.dueAt),
    index().on(table.createdBy),
    check("watches_kind", oneOf(table.kind, watchKinds)),
  ],
);

const owningWatch = () =>
  uuid()
    .notNull()
    .references(() => watches.id, { onDelete: "cascade" });

/** A line of a page's text, or an entry of a feed. */
export interface SnapshotLine {
  text: string;
  /** What a feed knows the entry by. */
  key?: string;
  link?: string;
}

export const watchSnapshots = pgTable(
  "watch_snapshots",
  {
    id: id(),
    watchId: owningWatch(),
    lines: jsonb().$type<SnapshotLine[]>().notNull(),
    /** What changed, in a few lines. Null for one that later ones are only compared with. */
    summary: text(),
    takenAt: instant().notNull(),
  },
  (table) => [index().on(table.watchId, table.takenAt, table.id)],
);

export const watchFollowers = pgTable(
  "watch_followers",
  { watchId: owningWatch(), userId: owningUser() },
  (table) => [primaryKey({ columns: [table.watchId, table.userId] }), index().on(table.userId)],
);

export const robotsFiles = pgTable("robots_files", {
  origin: text().primaryKey(),
  /** Empty for a site that has none. */
  content: text().notNull(),
  fetchedAt: instant().notNull(),
});
