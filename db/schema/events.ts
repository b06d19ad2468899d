import { bigint, index, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../columns";
import { contacts } from "./contacts";
import { users } from "./users";

/** Permanent, so `data` holds ids and codes and never personal text. */
export const events = pgTable(
  "events",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    type: text().notNull(),
    actorId: uuid().references(() => users.id),
    source: text().notNull(),
    contactId: uuid().references(() => contacts.id),
    data: jsonb().$type<Record<string, string | number>>().notNull(),
    /** The workflow that did it, and what had set that workflow off. Workflows are only marked as deleted. */
    workflowId: uuid(),
    cause: text(),
    at: instant().notNull(),
  },
  (table) => [
    index().on(table.contactId, table.id),
    index().on(table.actorId, table.id),
    index().on(table.type, table.id),
    index().on(table.at),
  ],
);

const causingEvent = () =>
  bigint({ mode: "number" })
    .notNull()
    .references(() => events.id);

export const pendingEvents = pgTable("pending_events", {
  eventId: causingEvent().primaryKey(),
  /** Set after a subscriber fails, so that one bad event does not hold up the rest. */
  retryAt: instant(),
});

/** The old and new values of an edit: personal text, kept apart from the permanent event. */
export const eventChanges = pgTable(
  "event_changes",
  { eventId: causingEvent(), field: text().notNull(), before: text(), after: text() },
  (table) => [primaryKey({ columns: [table.eventId, table.field] })],
);
