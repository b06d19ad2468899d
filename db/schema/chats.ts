import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
  type AnyPgColumn,
} from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import type { MessageDetails } from "../message-details";
import { searchableWords } from "../sql";
import { chatKinds, chatStates, deliveryStatuses, messageDirections } from "../vocabulary";
import { contacts } from "./contacts";
import { files } from "./files";
import { inStepOfSameContact } from "./proceedings";
import { owningUser, users } from "./users";

export const chats = pgTable(
  "chats",
  {
    id: id(),
    kind: text({ enum: chatKinds }).notNull(),
    contactId: uuid().references(() => contacts.id),
    stepId: uuid().unique(),
    /** A team's group has a name. A chat between two colleagues has their ids instead, in order. */
    name: text(),
    pairKey: text().unique(),
    assignedTo: uuid().references(() => users.id),
    state: text({ enum: chatStates }).notNull().default("open"),
    snoozedUntil: instant(),
    // These two count internal notes, so neither may reach a customer.
    lastSeq: integer().notNull().default(0),
    lastMessageAt: instant().notNull(),
    lastPublicAt: instant().notNull(),
    lastInboundAt: instant(),
    /** When the customer first wrote after the firm's last reply. */
    waitingSince: instant(),
  },
  (table) => [
    inStepOfSameContact("chats_step", table),
    index("chats_by_contact").on(table.contactId, table.id, table.kind, table.lastSeq),
    index().on(table.assignedTo),
    index().on(table.lastMessageAt, table.id),
    index("chats_open")
      .on(table.lastMessageAt, table.id, table.contactId)
      .where(sql`${table.state} = 'open'`),
    index("chats_waiting")
      .on(table.waitingSince)
      .where(sql`${table.waitingSince} is not null`),
    index("chats_snoozed")
      .on(table.snoozedUntil)
      .where(sql`${table.snoozedUntil} is not null`),
    check("chats_kind", oneOf(table.kind, chatKinds)),
    check("chats_state", oneOf(table.state, chatStates)),
    check("chats_step_has_step", sql`(${table.kind} = 'step') = (${table.stepId} is not null)`),
    check("chats_team_has_no_contact", sql`(${table.kind} = 'team') = (${table.contactId} is null)`),
    check("chats_snooze_ends", sql`(${table.state} = 'snoozed') = (${table.snoozedUntil} is not null)`),
  ],
);

export const owningChat = () =>
  uuid()
    .notNull()
    .references(() => chats.id);

export const messages = pgTable(
  "messages",
  {
    id: id(),
    chatId: owningChat(),
    seq: integer().notNull(),
    /** Null for what came by WhatsApp, and for what the product sent by itself. */
    authorId: uuid().references(() => users.id),
    direction: text({ enum: messageDirections }).notNull(),
    internal: boolean().notNull(),
    body: text().notNull(),
    fileId: uuid().references(() => files.id),
    quotedId: uuid().references((): AnyPgColumn => messages.id),
    details: jsonb().$type<MessageDetails>().notNull().default({}),
    /** Rises with each change, so that a page can tell the newer of two copies. */
    revision: integer().notNull().default(0),
    clientKey: text(),
    createdAt: instant().notNull(),

    waMessageId: text().unique(),
    /** Only a message that leaves by WhatsApp has one. */
    status: text({ enum: deliveryStatuses }),
    failureCode: integer(),
    attempts: integer().notNull().default(0),
    /** When a pending message may be tried, and when one that is being sent is given up for unknown. */
    dueAt: instant(),
  },
  (table) => [
    unique().on(table.chatId, table.seq),
    unique().on(table.chatId, table.authorId, table.clientKey),
    index().on(table.authorId),
    index().on(table.fileId),
    index().on(table.quotedId),
    index("messages_leaving")
      .on(table.chatId, table.seq)
      .where(sql`${table.status} in ('pending', 'sending')`),
    index("messages_words").using("gin", searchableWords(table.body)),
    check("messages_direction", oneOf(table.direction, messageDirections)),
    check("messages_status", oneOf(table.status, deliveryStatuses)),
    check("messages_internal_is_ours", sql`not ${table.internal} or ${table.direction} = 'outbound'`),
    check(
      "messages_internal_stays_here",
      sql`not ${table.internal} or num_nonnulls(${table.waMessageId}, ${table.status}) = 0`,
    ),
  ],
);

export const chatReads = pgTable(
  "chat_reads",
  { chatId: owningChat(), userId: owningUser(), lastReadSeq: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.chatId, table.userId] }),
    index("chat_reads_by_user").on(table.userId, table.chatId, table.lastReadSeq),
  ],
);

/** Of a team chat. */
export const chatMembers = pgTable(
  "chat_members",
  { chatId: owningChat(), userId: owningUser() },
  (table) => [primaryKey({ columns: [table.chatId, table.userId] }), index().on(table.userId)],
);

export const chatLabels = pgTable(
  "chat_labels",
  { chatId: owningChat(), label: text().notNull() },
  (table) => [primaryKey({ columns: [table.chatId, table.label] }), index().on(table.label, table.chatId)],
);

export const scheduledMessages = pgTable(
  "scheduled_messages",
  {
    id: id(),
    chatId: owningChat(),
    authorId: owningUser(),
    internal: boolean().notNull(),
    body: text().notNull(),
    fileId: uuid().references(() => files.id),
    quotedId: uuid().references(() => messages.id),
    clientKey: text(),
    sendAt: instant().notNull(),
    /** The error code that it was refused with when its time came. */
    refusal: text(),
  },
  (table) => [
    unique().on(table.chatId, table.authorId, table.clientKey),
    index().on(table.authorId),
    index().on(table.fileId),
    index().on(table.quotedId),
    index().on(table.sendAt),
  ],
);

export const savedReplies = pgTable("saved_replies", {
  id: id(),
  name: text().notNull().unique(),
  body: text().notNull(),
});
