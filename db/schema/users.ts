import { sql } from "drizzle-orm";
import { check, index, pgTable, text, uniqueIndex, uuid, type AnyPgColumn } from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { languages, tokenPurposes, userKinds } from "../vocabulary";

export const users = pgTable(
  "users",
  {
    id: id(),
    kind: text({ enum: userKinds }).notNull(),
    email: text(),
    username: text(),
    firstName: text().notNull(),
    lastName: text(),
    name: text()
      .notNull()
      .generatedAlwaysAs(sql`first_name || coalesce(' ' || last_name, '')`),
    passwordHash: text(),
    /** Its foreign key is in a hand-written migration, since `contacts` refers back to this table. */
    contactId: uuid(),
    administratorId: uuid().references((): AnyPgColumn => users.id),
    language: text({ enum: languages }),
    createdAt: instant().notNull(),
    deactivatedAt: instant(),
  },
  (table) => [
    uniqueIndex("users_email").on(sql`lower(${table.email})`),
    uniqueIndex("users_active_contact")
      .on(table.contactId)
      .where(sql`${table.deactivatedAt} is null`),
    index().on(table.contactId),
    index().on(table.administratorId),
    index().on(table.kind),
    check("users_kind", oneOf(table.kind, userKinds)),
    check("users_language", oneOf(table.language, languages)),
    check("users_portal_has_contact", sql`(${table.kind} = 'portal') = (${table.contactId} is not null)`),
  ],
);

export const sessions = pgTable(
  "sessions",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    secretHash: text().notNull().unique(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
    revokedAt: instant(),
  },
  (table) => [index().on(table.userId)],
);

export const oneTimeTokens = pgTable(
  "one_time_tokens",
  {
    id: id(),
    userId: uuid().references(() => users.id),
    purpose: text({ enum: tokenPurposes }).notNull(),
    hash: text().notNull().unique(),
    expiresAt: instant().notNull(),
    spentAt: instant(),
  },
  (table) => [
    index().on(table.userId),
    check("one_time_tokens_purpose", oneOf(table.purpose, tokenPurposes)),
  ],
);
