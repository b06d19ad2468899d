import { sql } from "drizzle-orm";
import { boolean, check, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { outreachChannels, outreachPurposes } from "../vocabulary";
import { messages } from "./chats";
import { owningContact } from "./contacts";
import type { OpeningHours } from "./firm";
import { mails } from "./mails";

/** Ley 2300 de 2023. */
export const colombianHours: OpeningHours[] = [
  ...[1, 2, 3, 4, 5].map((weekday) => ({ weekday, from: "07:00", until: "19:00" })),
  { weekday: 6, from: "08:00", until: "15:00" },
];

/** When and how often promotions and payment reminders may go. One row, made when it is first needed. */
export const outreachRules = pgTable(
  "outreach_rules",
  {
    singleton: boolean().primaryKey().default(true),
    hours: jsonb().$type<OpeningHours[]>().notNull().default(colombianHours),
    skipsHolidays: boolean().notNull().default(true),
    mostPerDay: integer().notNull().default(1),
    /** For so many days after one channel is used, no other is. */
    oneChannelDays: integer().notNull().default(7),
  },
  (table) => [check("outreach_rules_singleton", sql`${table.singleton}`)],
);

/** The addresses and numbers that no workflow or campaign may write to. */
export const suppressions = pgTable(
  "suppressions",
  {
    id: id(),
    /** As in `identities`. */
    matchKey: text().notNull().unique(),
    value: text().notNull(),
    note: text(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.createdAt, table.id)],
);

/** A message that a workflow or a campaign sent. The frequency limit counts these. */
export const outreach = pgTable(
  "outreach",
  {
    id: id(),
    contactId: owningContact(),
    purpose: text({ enum: outreachPurposes }).notNull(),
    channel: text({ enum: outreachChannels }).notNull(),
    /** The address or number, as in `identities`. Families share them. */
    matchKey: text().notNull(),
    mailId: uuid().references(() => mails.id, { onDelete: "set null" }),
    messageId: uuid().references(() => messages.id, { onDelete: "set null" }),
    /** Why it was stopped after it had been queued. */
    withheldFor: text(),
    at: instant().notNull(),
  },
  (table) => [
    index().on(table.contactId, table.at),
    index().on(table.matchKey, table.at),
    index().on(table.mailId),
    index().on(table.messageId),
    check("outreach_purpose", oneOf(table.purpose, outreachPurposes)),
    check("outreach_channel", oneOf(table.channel, outreachChannels)),
  ],
);
