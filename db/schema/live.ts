import { bigint, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../columns";

const liveEvent = () => ({
  topic: text().notNull(),
  payload: jsonb().$type<object>().notNull(),
  recipients: uuid().array().notNull(),
  /** Fields that differ by recipient, such as an unread count, keyed by user id. */
  personal: jsonb().$type<Record<string, object>>(),
  /** Lets a replay apply the visibility rule as it is then. */
  contactId: uuid(),
});

export const outbox = pgTable("outbox", {
  id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
  ...liveEvent(),
});

export const eventLog = pgTable(
  "event_log",
  { position: bigint({ mode: "number" }).primaryKey(), ...liveEvent(), at: instant().notNull().defaultNow() },
  (table) => [index().on(table.topic, table.position)],
);
