import { sql } from "drizzle-orm";
import { index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { contacts } from "./contacts";

/** What an outside service sent, stored before it is acknowledged. */
export const webhookInbox = pgTable(
  "webhook_inbox",
  {
    id: id(),
    service: text().notNull(),
    dedupeKey: text().notNull().unique(),
    payload: jsonb().$type<object>().notNull(),
    /** Whom it is about, once that is known, so that erasure finds it. */
    contactId: uuid().references(() => contacts.id),
    receivedAt: instant().notNull(),
    processedAt: instant(),
    /** A code for why it changed nothing. */
    problem: text(),
  },
  (table) => [
    index().on(table.contactId),
    index().on(table.service, table.receivedAt),
    index("webhook_inbox_waiting")
      .on(table.service, table.problem, table.id)
      .where(sql`${table.processedAt} is null`),
    // The one above cannot give the rows with no problem in order.
    index("webhook_inbox_ready")
      .on(table.id)
      .where(sql`${table.processedAt} is null and ${table.problem} is null`),
  ],
);
