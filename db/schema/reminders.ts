import { date, index, integer, pgTable, primaryKey, uuid } from "drizzle-orm/pg-core";
import { owningContact } from "./contacts";

/** The thresholds already passed by a deadline or a document's expiry. A new day starts them afresh. */
export const sentReminders = pgTable(
  "sent_reminders",
  {
    subjectId: uuid().notNull(),
    dueOn: date().notNull(),
    daysBefore: integer().notNull(),
    contactId: owningContact(),
  },
  (table) => [
    primaryKey({ columns: [table.subjectId, table.dueOn, table.daysBefore] }),
    index().on(table.contactId),
  ],
);
