import { index, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { contacts } from "./contacts";
import { causingEvent } from "./events";
import { users } from "./users";

export const notifications = pgTable(
  "notifications",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    eventId: causingEvent(),
    contactId: uuid().references(() => contacts.id),
    rule: text().notNull(),
    titles: jsonb().$type<Record<string, string>>().notNull(),
    descriptions: jsonb().$type<Record<string, string>>().notNull(),
    link: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique().on(table.eventId, table.rule, table.userId),
    index().on(table.userId, table.createdAt),
    index().on(table.contactId),
  ],
);
