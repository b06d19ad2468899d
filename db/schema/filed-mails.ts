import { index, pgTable, text } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { owningContact } from "./contacts";

/** A copy of a mail from someone's mailbox, on a contact's timeline. */
export const filedMails = pgTable(
  "filed_mails",
  {
    id: id(),
    contactId: owningContact(),
    /** The same for every copy of one mail. */
    key: text().notNull(),
    from: text().notNull(),
    to: text().notNull(),
    subject: text().notNull(),
    text: text().notNull(),
    attachmentNames: text().array().notNull(),
    date: instant().notNull(),
  },
  (table) => [index().on(table.contactId, table.key)],
);
