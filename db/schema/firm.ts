import { sql } from "drizzle-orm";
import { boolean, check, date, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant, oneOf, translations } from "../columns";
import { layouts, workspaceApps } from "../vocabulary";
import { files } from "./files";

/** A stretch of one weekday (1 is Monday, 7 is Sunday), from and until `HH:MM` on the firm's clock. */
export interface OpeningHours {
  weekday: number;
  from: string;
  until: string;
}

const officeWeek = [1, 2, 3, 4, 5].map((weekday) => ({ weekday, from: "08:00", until: "18:00" }));

/** One installation serves one firm, so this table holds one row. */
export const firm = pgTable(
  "firm",
  {
    singleton: boolean().primaryKey().default(true),
    productName: text().notNull().default("Trámite"),
    companyName: text().notNull().default("Ci Canadá"),
    logoId: uuid().references(() => files.id),
    /** `#rrggbb`. The brand theme is made from it. */
    brandColor: text().notNull().default("#1d6fb8"),
    defaultLayout: text({ enum: layouts }).notNull().default("classy"),
    locale: text().notNull().default("es-CO"),
    currency: text().notNull().default("COP"),
    timeZone: text().notNull().default("America/Bogota"),
    businessHours: jsonb().$type<OpeningHours[]>().notNull().default(officeWeek),
    /** The country whose public holidays the firm keeps, besides its own. */
    holidayCountry: text().default("CO"),
    /** What the public page says, and how the firm is reached. */
    introductions: translations().default({}),
    publicEmail: text(),
    publicPhone: text(),
    publicAddress: text(),
    welcomeVideoId: text(),
    /** A language left out uses the standard text. Any change raises the version. */
    consentTexts: translations().default({}),
    consentVersion: integer().notNull().default(1),
    requiresTwoFactor: boolean().notNull().default(false),
    /** How long staff may be idle before their browser is locked. Null never locks. */
    idleMinutes: integer().default(60),
    /** How many days ahead of a deadline or an expiry each reminder goes out. */
    reminderDays: integer().array().notNull().default([30, 7, 1]),
    /** The largest file that the authority takes, in bytes. */
    filingLimit: integer().notNull().default(4_000_000),
    /** How long a file must be kept after its last proceeding or contract closed. */
    retentionYears: integer().notNull().default(0),
    taxId: text(),
    /** Where and how to make a transfer. */
    paymentInstructions: translations().default({}),
    appsOff: text({ enum: workspaceApps }).array().notNull().default([]),
    installedAt: instant().notNull().defaultNow(),
    isDemo: boolean().notNull().default(false),
  },
  (table) => [
    check("firm_singleton", sql`${table.singleton}`),
    check("firm_default_layout", oneOf(table.defaultLayout, layouts)),
    check("firm_brand_color", sql`${table.brandColor} ~ '^#[0-9a-f]{6}$'`),
  ],
);

/** The days on which the firm closes, besides its country's public holidays. */
export const holidays = pgTable("holidays", { day: date().primaryKey(), name: text().notNull() });
