import { index, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { labelLinks } from "./labels";
import { owningUser } from "./users";

export const addressEntries = pgTable(
  "address_entries",
  {
    id: id(),
    ownerId: owningUser(),
    name: text().notNull(),
    /** The name without case or accents, for search. */
    nameKey: text().notNull(),
    /** A data URL, as the calls give it. */
    avatar: text(),
    background: text(),
    emails: jsonb().$type<{ email: string; label: string }[]>().notNull().default([]),
    phoneNumbers: jsonb()
      .$type<{ country: string; phoneNumber: string; label: string }[]>()
      .notNull()
      .default([]),
    title: text(),
    company: text(),
    /** Its day is the one in UTC. */
    birthday: instant(),
    address: text(),
    /** Sanitised HTML. */
    notes: text(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.ownerId, table.nameKey)],
);

export const addressTags = labelLinks("address_tags", () => addressEntries.id);
