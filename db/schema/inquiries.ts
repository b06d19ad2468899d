import { sql } from "drizzle-orm";
import { check, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { inquiryStatuses, languages, type marketingChannels } from "../vocabulary";
import { groups } from "./access";
import { contacts } from "./contacts";
import { leadSources, type Utm } from "./leads";
import { mails } from "./mails";
import { formCategories, type Answers } from "./questions";
import { users } from "./users";

/** What was agreed to, kept until there is a contact to record it on. */
export interface InquiryConsent {
  text: string;
  textVersion: number;
  marketing: (typeof marketingChannels)[number][];
  address: string;
}

/** A stranger's word. It touches no contact until staff say whose it is. */
export const inquiries = pgTable(
  "inquiries",
  {
    id: id(),
    /** The same for a form that is sent twice. */
    fingerprint: text().notNull().unique(),
    categoryId: uuid().references(() => formCategories.id, { onDelete: "set null" }),
    firstName: text().notNull(),
    lastName: text(),
    email: text(),
    phone: text(),
    message: text(),
    language: text({ enum: languages }).notNull(),
    answers: jsonb().$type<Answers>().notNull(),
    consent: jsonb().$type<InquiryConsent>().notNull(),
    sourceId: uuid().references(() => leadSources.id),
    utm: jsonb().$type<Utm>().notNull(),
    /** The page that held the form, or led to it. */
    referrer: text(),
    status: text({ enum: inquiryStatuses }).notNull(),
    groupId: uuid().references(() => groups.id, { onDelete: "set null" }),
    assignedTo: uuid().references(() => users.id),
    contactId: uuid().references(() => contacts.id),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.status, table.createdAt, table.id),
    index().on(table.categoryId),
    index().on(table.sourceId),
    index().on(table.groupId),
    index().on(table.assignedTo),
    index().on(table.contactId),
    index("inquiries_by_campaign").on(sql`(${table.utm} ->> 'campaign')`),
    check("inquiries_status", oneOf(table.status, inquiryStatuses)),
    check("inquiries_language", oneOf(table.language, languages)),
    check("inquiries_reachable", sql`${table.email} is not null or ${table.phone} is not null`),
    check("inquiries_converted", sql`(${table.status} = 'converted') = (${table.contactId} is not null)`),
  ],
);

export const inquiryReplies = pgTable(
  "inquiry_replies",
  {
    id: id(),
    inquiryId: uuid()
      .notNull()
      .references(() => inquiries.id, { onDelete: "cascade" }),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    body: text().notNull(),
    mailId: uuid().references(() => mails.id, { onDelete: "set null" }),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.inquiryId), index().on(table.authorId), index().on(table.mailId)],
);
