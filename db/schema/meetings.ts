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
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { id, instant, oneOf } from "../columns";
import { meetingOutcomes } from "../vocabulary";
import { contacts } from "./contacts";
import type { OpeningHours } from "./firm";
import { owningUser } from "./users";

export const meetings = pgTable(
  "meetings",
  {
    id: id(),
    title: text().notNull(),
    hostId: owningUser(),
    contactId: uuid().references(() => contacts.id),
    /** The clock that the contact's mails are written on. */
    contactTimeZone: text(),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    place: text(),
    videoUrl: text(),
    /** Everyone invited reads the agenda. The outcome and its note are for staff. */
    agenda: text(),
    outcome: text({ enum: meetingOutcomes }),
    outcomeNote: text(),
    isSelfBooked: boolean().notNull(),
    /** iCalendar's SEQUENCE. */
    sequence: integer().notNull().default(0),
    reminderMinutes: integer(),
    remindedAt: instant(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
    cancelledAt: instant(),
  },
  (table) => [
    index().on(table.hostId, table.startsAt),
    index().on(table.contactId, table.startsAt),
    index().on(table.startsAt, table.id),
    uniqueIndex("meetings_slot")
      .on(table.hostId, table.startsAt)
      .where(sql`${table.isSelfBooked} and ${table.cancelledAt} is null`),
    check("meetings_outcome", oneOf(table.outcome, meetingOutcomes)),
    check("meetings_end_after_start", sql`${table.endsAt} > ${table.startsAt}`),
  ],
);

/** The staff who attend, besides the host. */
export const meetingAttendees = pgTable(
  "meeting_attendees",
  {
    meetingId: uuid()
      .notNull()
      .references(() => meetings.id, { onDelete: "cascade" }),
    userId: owningUser(),
  },
  (table) => [primaryKey({ columns: [table.meetingId, table.userId] }), index().on(table.userId)],
);

/** When a staff member can be booked from the portal. With no row, they cannot. */
export const bookingRules = pgTable("booking_rules", {
  userId: owningUser().primaryKey(),
  /** On that person's own clock. Null follows the firm's business hours. */
  hours: jsonb().$type<OpeningHours[]>(),
  slotMinutes: integer().notNull(),
  noticeHours: integer().notNull(),
  horizonDays: integer().notNull(),
  place: text(),
  videoUrl: text(),
});

export const calendarFeeds = pgTable("calendar_feeds", {
  userId: owningUser().primaryKey(),
  secretHash: text().notNull().unique(),
  createdAt: instant().notNull(),
});
