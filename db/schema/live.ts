import { sql } from "drizzle-orm";
import { bigint, boolean, check, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../columns";

const liveEvent = () => ({
  topic: text().notNull(),
  payload: jsonb().$type<object>().notNull(),
  recipients: uuid().array().notNull(),
  /** Fields that differ by recipient, such as an unread count, keyed by user id. */
  personal: jsonb().$type<Record<string, object>>(),
  /** Lets a replay apply the visibility rule as it is then. */
  contactId: uuid(),
  /** When its command published it. */
  at: instant()
    .notNull()
    .default(sql`clock_timestamp()`),
});

export const outbox = pgTable("outbox", {
  id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
  ...liveEvent(),
});

export const eventLog = pgTable(
  "event_log",
  { position: bigint({ mode: "number" }).primaryKey(), ...liveEvent() },
  (table) => [index().on(table.topic, table.position)],
);

/** The last position that the broker has given a receipt for. A bridge locks it while it publishes. */
export const brokerCursor = pgTable(
  "broker_cursor",
  { singleton: boolean().primaryKey().default(true), position: bigint({ mode: "number" }).notNull() },
  (table) => [check("broker_cursor_singleton", sql`${table.singleton}`)],
);
