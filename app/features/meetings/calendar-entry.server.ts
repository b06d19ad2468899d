import ical, { type ICalCalendarData, type ICalEventData } from "ical-generator";
import type { Firm } from "~/platform/firm.server";
import type { MeetingRow } from "./records.server";

/** An invitation and a feed give a meeting the same UID. Times are in UTC, which no clock change can move. */
export function toCalendarEntry(meeting: MeetingRow, summary: string, url: string): ICalEventData {
  const { id, sequence, startsAt, endsAt, updatedAt, place, videoUrl, agenda } = meeting;
  return {
    id,
    sequence,
    summary,
    url,
    start: startsAt,
    end: endsAt,
    stamp: updatedAt,
    location: place ?? videoUrl,
    description: [videoUrl, agenda].filter(Boolean).join("\n\n") || null,
  };
}

export function writeCalendar({ companyName }: Firm, data: ICalCalendarData): string {
  const prodId = { company: asParameter(companyName), product: "Tramite" };
  return `${ical({ prodId, ...data }).toString()}\r\n`;
}

/** A parameter's value has no escape for these. */
export const asParameter = (text: string): string => text.replace(/["\\\p{Cc}]/gu, " ").trim() || "-";
