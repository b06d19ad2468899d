import { foreignKey, index, jsonb, pgTable, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { owningContact } from "./contacts";
import { files } from "./files";
import { moduleEntries } from "./modules";
import { ofQuestion, type Answer } from "./questions";
import { users } from "./users";

/** Kept by question and not by form, so that what one form has asked no other needs to. */
export const answers = pgTable(
  "answers",
  {
    id: id(),
    contactId: owningContact(),
    /** The contact themselves, or the family member whom they answered for. */
    aboutContactId: owningContact(),
    entryId: uuid(),
    questionId: ofQuestion(),
    /** Wrapped, because the driver would read a bare JSON string such as "12" back as a number. */
    value: jsonb().$type<{ is: Answer }>().notNull(),
    fileId: uuid().references(() => files.id),
    answeredBy: uuid().references(() => users.id),
    at: instant().notNull(),
  },
  (table) => [
    unique("answers_slot")
      .on(table.contactId, table.aboutContactId, table.entryId, table.questionId)
      .nullsNotDistinct(),
    foreignKey({
      name: "answers_entry",
      columns: [table.entryId, table.contactId],
      foreignColumns: [moduleEntries.id, moduleEntries.contactId],
    }).onUpdate("cascade"),
    index().on(table.questionId, table.contactId),
    index().on(table.aboutContactId),
    index().on(table.entryId),
    index().on(table.fileId),
    index().on(table.answeredBy),
  ],
);
