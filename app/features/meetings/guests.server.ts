import { and, desc, eq, inArray, isNotNull } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { meetings } from "~db/schema/meetings";
import { users } from "~db/schema/users";
import { findAddressee } from "~/features/contacts/addressee.server";
import { languageOfAbsent } from "~/features/notifications/readers.server";
import { isActiveStaff } from "~/features/users/staff.server";
import type { Language } from "~/i18n/languages";
import type { Firm } from "~/platform/firm.server";
import type { MeetingRow } from "./records.server";

/** Someone who is told of a meeting, in their own language and on their own clock. */
export interface Guest {
  isContact: boolean;
  userId: string | null;
  name: string;
  firstName: string;
  email: string | null;
  language: Language;
  timeZone: string;
}

export interface Audience {
  userIds: string[];
  contactId?: string | null;
}

export async function listGuests(
  db: Database,
  firm: Firm,
  { contactTimeZone }: MeetingRow,
  { userIds, contactId }: Audience,
): Promise<Guest[]> {
  const staff = await db
    .select()
    .from(users)
    .where(and(inArray(users.id, userIds), isActiveStaff));
  const guests: Guest[] = staff.map(({ id, name, firstName, email, language, timeZone }) => ({
    isContact: false,
    userId: id,
    name,
    firstName,
    email,
    language: languageOfAbsent(language, firm),
    timeZone: timeZone ?? firm.timeZone,
  }));
  if (!contactId) return guests;

  const contact = await findAddressee(db, firm, contactId);
  const timeZone = contactTimeZone ?? contact.timeZone ?? firm.timeZone;
  return [...guests, { ...contact, isContact: true, timeZone }];
}

/** The clock that a contact chose, or else the one that staff last gave for them, or else the firm's. */
export async function findContactZone(db: Database, firm: Firm, contactId: string): Promise<string> {
  const { timeZone } = await findAddressee(db, firm, contactId);
  if (timeZone) return timeZone;
  const [latest] = await db
    .select({ timeZone: meetings.contactTimeZone })
    .from(meetings)
    .where(and(eq(meetings.contactId, contactId), isNotNull(meetings.contactTimeZone)))
    .orderBy(desc(meetings.updatedAt))
    .limit(1);
  return latest?.timeZone ?? firm.timeZone;
}

export const pathFor = ({ isContact }: Guest, { id }: MeetingRow): string =>
  isContact ? "/app/meetings" : `/admin/meetings/${id}`;
