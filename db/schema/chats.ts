import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { chatKinds, messageDirections } from "../vocabulary";
import { owningContact } from "./contacts";
import { files } from "./files";
import { inStepOfSameContact } from "./proceedings";
import { users } from "./users";

export const chats = pgTable(
  "chats",
  {
    id: id(),
    kind: text({ enum: chatKinds }).notNull(),
    contactId: owningContact(),
    stepId: uuid().unique(),
    assignedTo: uuid().references(() => users.id),
    // These two count internal notes, so neither may reach a customer.
    lastSeq: integer().notNull().default(0),
    lastMessageAt: instant().notNull(),
    lastPublicAt: instant().notNull(),
    /** When the customer first wrote after the firm's last reply. */
    waitingSince: instant(),
  },
  (table) => [
    inStepOfSameContact("chats_step", table),
    index().on(table.contactId),
    index().on(table.assignedTo),
    index().on(table.lastMessageAt, table.id),
    index("chats_waiting")
      .on(table.waitingSince)
      .where(sql`${table.waitingSince} is not null`),
    check("chats_kind", oneOf(table.kind, chatKinds)),
    check("chats_step_has_step", sql`(${table.kind} = 'step') = (${table.stepId} is not null)`),
  ],
);

export const messages = pgTable(
  "messages",
  {
    id: id(),
    chatId: uuid()
      .notNull()
      .references(() => chats.id),
    seq: integer().notNull(),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    direction: text({ enum: messageDirections }).notNull(),
    internal: boolean().notNull(),
    body: text().notNull(),
    fileId: uuid().references(() => files.id),
    clientKey: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique().on(table.chatId, table.seq),
    unique().on(table.chatId, table.authorId, table.clientKey),
    index().on(table.authorId),
    index().on(table.fileId),
    check("messages_direction", oneOf(table.direction, messageDirections)),
    check("messages_internal_is_ours", sql`not ${table.internal} or ${table.direction} = 'outbound'`),
  ],
);

export const chatReads = pgTable(
  "chat_reads",
  {
    chatId: uuid()
      .notNull()
      .references(() => chats.id),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    lastReadSeq: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.chatId, table.userId] }), index().on(table.userId)],
);
