import { eq } from "drizzle-orm";
import { ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import type { Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import type { Visit } from "~/access/operation.server";
import { getUser, type UserRow } from "~/features/users/records.server";
import { localeFor } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import type { Letter } from "~/platform/mail/letter.server";
import { queueMail } from "~/platform/mail/queue.server";
import { senderAddress } from "~/platform/mail/smtp.server";
import { openSystemMail } from "~/platform/mail/system-mails.server";
import { inOneLine } from "~/platform/one-line";
import { asParameter, toCalendarEntry, writeCalendar } from "./calendar-entry.server";
import { listGuests, pathFor, type Audience, type Guest } from "./guests.server";
import type { MeetingRow } from "./records.server";
import { wordSpan } from "./wording";

const mails = {
  scheduled: "meetingScheduled",
  moved: "meetingMoved",
  changed: "meetingChanged",
  cancelled: "meetingCancelled",
  /** For a colleague who is no longer in a meeting that goes on. */
  dropped: "meetingDropped",
  near: "meetingNear",
} as const;

type Occasion = keyof typeof mails;

interface Invitation {
  meeting: MeetingRow;
  occasion: Occasion;
  guest: Guest;
  host: UserRow;
  contactName: string | undefined;
}

const isOff = (occasion: Occasion): boolean => occasion === "cancelled" || occasion === "dropped";

/** One mail a person, so that nobody learns another's address. */
export async function mailInvitations(
  tx: Transaction,
  visit: Visit,
  meeting: MeetingRow,
  occasion: Occasion,
  audience: Audience,
): Promise<void> {
  if (audience.userIds.length === 0 && !audience.contactId) return;
  const { hostId, contactId } = meeting;
  const host = await getUser(tx, hostId);
  const [contact] = contactId ? await tx.select().from(contacts).where(eq(contacts.id, contactId)) : [];

  for (const guest of await listGuests(tx, visit.firm, meeting, audience)) {
    if (!guest.email) continue;
    const invitation = { meeting, occasion, guest, host, contactName: contact?.name };
    const envelope = {
      toAddress: guest.email,
      toName: guest.name,
      contactId,
      replyTo: guest.isContact && !host.deactivatedAt ? host.email : null,
      calendar: occasion === "near" ? null : writeAttachment(visit, invitation, guest.email),
    };
    await queueMail(tx, envelope, await writeLetter(tx, visit, invitation), visit.now());
  }
}

async function writeLetter(
  tx: Transaction,
  { firm, settings }: Visit,
  invitation: Invitation,
): Promise<Letter> {
  const { meeting, occasion, guest, host, contactName } = invitation;
  const { title, place, videoUrl, agenda } = meeting;
  const { language, timeZone } = guest;
  const t = translators[language].getFixedT(null, "meetings");
  const isOn = !isOff(occasion);
  const facts = {
    when: wordSpan({ locale: localeFor(language, firm.locale), timeZone }, meeting),
    host: guest.userId !== host.id && host.name,
    contact: !guest.isContact && contactName,
    place: isOn && place,
    video: isOn && videoUrl,
    agenda: isOn && agenda,
  };
  const url = settings.appUrl + pathFor(guest, meeting);

  return {
    ...(await openSystemMail(tx, mails[occasion], language, { name: guest.firstName, title })),
    items: (["when", "host", "contact", "place", "video", "agenda"] as const).flatMap((name) =>
      facts[name] ? t(`mail.facts.${name}`, { value: facts[name] }) : [],
    ),
    action:
      guest.userId && occasion !== "dropped"
        ? { label: t(guest.isContact ? "mail.openPortal" : "mail.open"), url }
        : undefined,
  };
}

function writeAttachment({ firm, settings, now }: Visit, invitation: Invitation, email: string) {
  const { meeting, occasion, guest, contactName } = invitation;
  const method = isOff(occasion) ? ("CANCEL" as const) : ("REQUEST" as const);
  const summary = inOneLine(meeting.title, guest.isContact ? firm.companyName : contactName);
  const entry = {
    ...toCalendarEntry(meeting, summary, settings.appUrl + pathFor(guest, meeting)),
    stamp: now(),
    status: isOff(occasion) ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    // Calendars take an update only from the entry's organizer, so it is the firm and not a host who may change.
    organizer: { name: asParameter(firm.companyName), email: senderAddress(settings) },
    attendees: [{ name: asParameter(guest.name), email, rsvp: false }],
  };
  return { method, content: writeCalendar(firm, { method: ICalCalendarMethod[method], events: [entry] }) };
}
