import { sql } from "drizzle-orm";
import { boolean, check, integer, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf, translations } from "../columns";
import { numberProofs, type whatsappNotices } from "../vocabulary";
import { owningChat } from "./chats";

/** The far end of a WhatsApp chat. A number has one chat, however many contacts share it. */
export const whatsappNumbers = pgTable(
  "whatsapp_numbers",
  {
    chatId: owningChat().primaryKey(),
    /** Digits alone, as WhatsApp gives them, which is not always as they are dialled. */
    waId: text().unique(),
    waUserId: text().unique(),
    username: text(),
    /** Why it is taken for the contact's own. Without one it is sent no sign-in link. */
    proof: text({ enum: numberProofs }),
    /** Several contacts have this number, and nobody has said whose the chat is. */
    awaitsOwner: boolean().notNull().default(false),
    getsNotices: boolean().notNull().default(false),
    /** The documents that the next notice will be about. */
    documentsToTell: uuid().array().notNull().default([]),
    optedOutAt: instant(),
    /** When they last opted out or back in, which an update that comes late must not undo. */
    choseAt: instant(),
    /** The end of the closed period for which the out-of-hours reply has gone. */
    toldClosedUntil: instant(),
  },
  (table) => [
    check("whatsapp_numbers_known", sql`num_nonnulls(${table.waId}, ${table.waUserId}) > 0`),
    check("whatsapp_numbers_proof", oneOf(table.proof, numberProofs)),
  ],
);

export interface TemplateParts {
  /** `TEXT`, or the kind of file that it needs. */
  headerFormat: string | null;
  header: string;
  body: string;
  footer: string;
  buttons: { type: string; text: string; url: string }[];
}

export const whatsappTemplates = pgTable(
  "whatsapp_templates",
  {
    id: id(),
    name: text().notNull(),
    language: text().notNull(),
    status: text().notNull(),
    category: text().notNull(),
    parts: jsonb().$type<TemplateParts>().notNull(),
    /** Which of the product's variables fills each of the template's. */
    bindings: jsonb().$type<Record<string, string>>().notNull(),
  },
  (table) => [unique().on(table.name, table.language)],
);

/** One row, made when it is first needed. */
export const whatsappAccount = pgTable(
  "whatsapp_account",
  {
    singleton: boolean().primaryKey().default(true),
    sendsAwayReply: boolean().notNull().default(true),
    /** A language left out uses the standard text. */
    awayReplies: translations().default({}),
    /** The name of the template that carries each notice when the window is closed. */
    noticeTemplates: jsonb()
      .$type<Partial<Record<(typeof whatsappNotices)[number], string>>>()
      .notNull()
      .default({}),
    syncedAccountId: text(),
    syncedAt: instant(),
    errorCode: integer(),
    errorDetails: text(),
    errorAt: instant(),
    alertedAt: instant(),
  },
  (table) => [check("whatsapp_account_singleton", sql`${table.singleton}`)],
);
