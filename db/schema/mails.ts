import { boolean, check, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { mailStatuses } from "../vocabulary";
import { contacts } from "./contacts";

export const mails = pgTable(
  "mails",
  {
    id: id(),
    /** The file that it concerns, if any. */
    contactId: uuid().references(() => contacts.id),
    toAddress: text().notNull(),
    toName: text(),
    replyTo: text(),
    subject: text().notNull(),
    /** Both are emptied once a mail that holds a one-time link has been sent. */
    text: text(),
    html: text(),
    calendar: jsonb().$type<{ method: "REQUEST" | "CANCEL"; content: string }>(),
    /** For the one-click headers of RFC 8058. */
    unsubscribeUrl: text(),
    holdsSecret: boolean().notNull(),
    status: text({ enum: mailStatuses }).notNull(),
    attempts: integer().notNull().default(0),
    lastError: text(),
    createdAt: instant().notNull(),
    sentAt: instant(),
  },
  (table) => [
    index().on(table.createdAt, table.id),
    index().on(table.status, table.createdAt),
    index().on(table.contactId),
    check("mails_status", oneOf(table.status, mailStatuses)),
  ],
);
