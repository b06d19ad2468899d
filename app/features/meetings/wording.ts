/** Times in words, for mails, notices and pages alike. */

export interface Clock {
  locale: string;
  timeZone: string;
}

type Span = Record<"startsAt" | "endsAt", Date | string>;

const formats = new Map<string, Intl.DateTimeFormat>();

/** A format is slow to make, and a calendar asks for the same few many times. */
export function getFormat({ locale, timeZone }: Clock, options: Intl.DateTimeFormatOptions) {
  const key = JSON.stringify([locale, timeZone, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, { timeZone, ...options });
  formats.set(key, format);
  return format;
}

/** It never breaks across lines. */
export const wordTime = (clock: Clock, at: Date | string): string =>
  getFormat(clock, { timeStyle: "short" }).format(new Date(at)).replace(/\s/g, "\u00a0");

/** "3pm" for "3:00 p. m.", where room is short. */
export const wordTimeBriefly = (clock: Clock, at: Date | string): string =>
  wordTime(clock, at)
    .toLowerCase()
    .replace(/[\s.]/g, "")
    .replace(/:00(?=[ap]m)/, "");

export const wordDate = (clock: Clock, at: Date | string): string =>
  getFormat(clock, { dateStyle: "full" }).format(new Date(at));

export const wordHours = (clock: Clock, { startsAt, endsAt }: Span): string =>
  `${wordTime(clock, startsAt)} – ${wordTime(clock, endsAt)}`;

/** "Eastern Time, GMT-4". The offset is that of the instant, so it follows a clock change. */
export function wordZone(clock: Clock, at: Date | string): string {
  const [name, offset = ""] = (["longGeneric", "shortOffset"] as const).map(
    (timeZoneName) =>
      getFormat(clock, { timeZoneName })
        .formatToParts(new Date(at))
        .find(({ type }) => type === "timeZoneName")?.value,
  );
  // A zone with no name of its own is named by its offset.
  return name?.startsWith(offset.slice(0, 3)) ? offset : `${name}, ${offset}`;
}

export const wordSpan = (clock: Clock, span: Span): string =>
  `${wordDate(clock, span.startsAt)}, ${wordHours(clock, span)} (${wordZone(clock, span.startsAt)})`;
