import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import {
  languages,
  layouts,
  schemes,
  sessionKinds,
  themes,
  tokenPurposes,
  userKinds,
  userStatuses,
} from "../vocabulary";
import { files } from "./files";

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
    /** Set from a sign-up until its address is proved. Such an account cannot sign in. */
    awaitsConfirmation: boolean().notNull().default(false),
    googleSubject: text().unique(),
    /** Sealed with the installation's secret. It counts only from `twoFactorSince`. */
    twoFactorSecret: text(),
    twoFactorSince: instant(),
    /** The time step of the last code accepted, so that no code works twice. */
    twoFactorStep: integer(),
    avatarId: uuid().references(() => files.id),
    status: text({ enum: userStatuses }).notNull().default("online"),
    language: text({ enum: languages }),
    timeZone: text(),
    theme: text({ enum: themes }),
    scheme: text({ enum: schemes }),
    layout: text({ enum: layouts }),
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
    index().on(table.avatarId),
    index().on(table.kind),
    check("users_status", oneOf(table.status, userStatuses)),
    check("users_theme", oneOf(table.theme, themes)),
    check("users_scheme", oneOf(table.scheme, schemes)),
    check("users_layout", oneOf(table.layout, layouts)),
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
    kind: text({ enum: sessionKinds }).notNull().default("browser"),
    /** What its owner calls an API token. */
    name: text(),
    secretHash: text().notNull().unique(),
    userAgent: text(),
    address: text(),
    /** The first factor has passed, and the second has not. */
    awaitsCode: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    lastActiveAt: instant().notNull().defaultNow(),
    welcomedAt: instant(),
    lockedAt: instant(),
    /** Only an API token may have none. */
    expiresAt: instant(),
    revokedAt: instant(),
  },
  (table) => [
    index().on(table.userId),
    check("sessions_kind", oneOf(table.kind, sessionKinds)),
    check("sessions_token_has_name", sql`(${table.kind} = 'api_token') = (${table.name} is not null)`),
    check("sessions_expire", sql`${table.kind} = 'api_token' or ${table.expiresAt} is not null`),
  ],
);

/** The user whom a row belongs to. */
export const owningUser = () =>
  uuid()
    .notNull()
    .references(() => users.id);

export const recoveryCodes = pgTable(
  "recovery_codes",
  { userId: owningUser(), hash: text().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.hash] })],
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
