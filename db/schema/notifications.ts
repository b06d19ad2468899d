import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  index,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { alertChannels, panels } from "../vocabulary";
import { messages } from "./chats";
import { contacts } from "./contacts";
import { events } from "./events";
import { owningUser, sessions } from "./users";

/** An entry in one user's messages panel or notifications panel. */
export const notifications = pgTable(
  "notifications",
  {
    id: id(),
    userId: owningUser(),
    panel: text({ enum: panels }).notNull().default("notification"),
    /** One that a caller posted has neither an event nor a chat message behind it. */
    eventId: bigint({ mode: "number" }).references(() => events.id),
    messageId: uuid().references(() => messages.id),
    contactId: uuid().references(() => contacts.id),
    rule: text().notNull(),
    titles: jsonb().$type<Record<string, string>>().notNull(),
    descriptions: jsonb().$type<Record<string, string>>().notNull(),
    link: text(),
    useRouter: boolean().notNull().default(true),
    icon: text(),
    image: text(),
    createdAt: instant().notNull(),
    seenAt: instant(),
    readAt: instant(),
    /** When a reminder mail covered it. */
    mailedAt: instant(),
  },
  (table) => [
    unique().on(table.eventId, table.rule, table.userId),
    unique().on(table.messageId, table.userId),
    index().on(table.userId, table.panel, table.createdAt, table.id),
    index("notifications_unread")
      .on(table.userId, table.panel)
      .where(sql`${table.readAt} is null`),
    index().on(table.contactId),
    check("notifications_panel", oneOf(table.panel, panels)),
  ],
);

/** What a user has switched off. With no row, a subject reaches them by that channel. */
export const alertMutes = pgTable(
  "alert_mutes",
  { userId: owningUser(), subject: text().notNull(), channel: text({ enum: alertChannels }).notNull() },
  (table) => [
    primaryKey({ columns: [table.userId, table.subject, table.channel] }),
    check("alert_mutes_channel", oneOf(table.channel, alertChannels)),
  ],
);

/** It belongs to a session, so that a phone that was signed out of gets nothing more. */
export const pushSubscriptions = pgTable(
  "push_subscriptions",
  {
    id: id(),
    sessionId: uuid()
      .notNull()
      .references(() => sessions.id, { onDelete: "cascade" }),
    endpoint: text().notNull().unique(),
    p256dh: text().notNull(),
    auth: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.sessionId)],
);
