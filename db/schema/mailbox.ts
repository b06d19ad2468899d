import { sql } from "drizzle-orm";
import { boolean, check, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { mailFolders, mailSecurities, mailStatuses } from "../vocabulary";
import { files } from "./files";
import { labelLinks } from "./labels";
import { owningUser, users } from "./users";

export interface Correspondent {
  address: string;
  name: string | null;
}

const correspondents = () => jsonb().$type<Correspondent[]>().notNull().default([]);

export const mailboxSettings = pgTable("mailbox_settings", {
  ownerId: owningUser().primaryKey(),
  messageLayout: text().notNull(),
  signature: text(),
});

export const mailAccounts = pgTable(
  "mail_accounts",
  {
    ownerId: owningUser().primaryKey(),
    address: text().notNull(),
    username: text().notNull(),
    /** Encrypted with a key that derives from `SECRET`. */
    sealedPassword: text().notNull(),
    imapHost: text().notNull(),
    imapPort: integer().notNull(),
    imapSecurity: text({ enum: mailSecurities }).notNull(),
    smtpHost: text().notNull(),
    smtpPort: integer().notNull(),
    smtpSecurity: text({ enum: mailSecurities }).notNull(),
    /** How far each of the server's folders has been read. */
    cursors: jsonb().$type<Record<string, { uidValidity: string; lastUid: number }>>().notNull().default({}),
    checkedAt: instant(),
    dueAt: instant(),
    failures: integer().notNull().default(0),
    problem: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.dueAt),
    check("mail_accounts_imap_security", oneOf(table.imapSecurity, mailSecurities)),
    check("mail_accounts_smtp_security", oneOf(table.smtpSecurity, mailSecurities)),
  ],
);

export const mailboxMails = pgTable(
  "mailbox_mails",
  {
    id: id(),
    ownerId: owningUser(),
    folder: text({ enum: mailFolders }).notNull(),
    /** Where it goes back to from spam or the trash. */
    homeFolder: text({ enum: mailFolders }).notNull(),
    messageId: text(),
    references: text().array().notNull().default([]),
    from: jsonb().$type<Correspondent>().notNull(),
    /** The colleague who wrote it, when it never left this installation. */
    fromUserId: uuid().references(() => users.id),
    to: correspondents(),
    cc: correspondents(),
    bcc: correspondents(),
    replyTo: correspondents(),
    subject: text().notNull(),
    text: text().notNull(),
    html: text(),
    /** Its people and words without case or accents, for search. */
    searchKey: text().notNull(),
    date: instant().notNull(),
    starred: boolean().notNull().default(false),
    important: boolean().notNull().default(false),
    unread: boolean().notNull(),
    /** For one that leaves through the owner's account. */
    status: text({ enum: mailStatuses }),
    statusAt: instant(),
    attempts: integer().notNull().default(0),
    problem: text(),
  },
  (table) => [
    index().on(table.ownerId, table.folder, table.date, table.id),
    index().on(table.fromUserId),
    index("mailbox_mails_leaving")
      .on(table.statusAt)
      .where(sql`${table.status} in ('queued', 'sending')`),
    check("mailbox_mails_folder", oneOf(table.folder, mailFolders)),
    check("mailbox_mails_home_folder", oneOf(table.homeFolder, mailFolders)),
    check("mailbox_mails_status", oneOf(table.status, mailStatuses)),
  ],
);

/** It outlives the mail, so that one that was deleted here is not fetched again. */
export const fetchedMails = pgTable(
  "fetched_mails",
  { ownerId: owningUser(), key: text().notNull() },
  (table) => [primaryKey({ columns: [table.ownerId, table.key] })],
);

/** Each copy of a mail between colleagues holds the same files. */
export const mailboxAttachments = pgTable(
  "mailbox_attachments",
  {
    id: id(),
    mailId: uuid()
      .notNull()
      .references(() => mailboxMails.id),
    fileId: uuid()
      .notNull()
      .references(() => files.id),
    contentId: text(),
  },
  (table) => [index().on(table.mailId), index().on(table.fileId)],
);

export const mailboxLabels = labelLinks("mailbox_labels", () => mailboxMails.id);
