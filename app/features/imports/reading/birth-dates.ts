import { languages } from "~/i18n/languages";
import { ageOn, parseDay, type Day } from "~/platform/days";
import { fold } from "~/platform/words";
import type { DayOrder } from "../plan";
import { Unreadable } from "./unreadable";

const oldestAge = 110;

const timeOfDay = /(?:t|,?\s+)\d{1,2}:\d{2}.*$/;
const fillers = /^(de|del|of|le|er|st|nd|rd|th)$/;

const monthNames = Array.from({ length: 12 }, (_unused, month) =>
  languages.map((language) =>
    fold(new Date(Date.UTC(2000, month)).toLocaleString(language, { month: "long", timeZone: "UTC" })),
  ),
);

/** The month that a name or its first letters can only mean. */
function monthOf(word: string): string | undefined {
  const months = monthNames.flatMap((names, index) =>
    names.some((name) => name.startsWith(word)) ? index + 1 : [],
  );
  return word.length >= 3 && months.length === 1 ? String(months[0]) : undefined;
}

/** Null for a locale that writes the year first, whose people type either of the other two. */
export function dayOrderIn(locale: string): DayOrder | null {
  const first = new Intl.DateTimeFormat(locale).formatToParts().find(({ type }) => type !== "literal")?.type;
  return first === "day" ? "dayFirst" : first === "month" ? "monthFirst" : null;
}

/** A year of two digits may be in either century in which someone alive could have been born. */
function daysFor(today: Day, year = "", month = "", day = ""): Day[] {
  const inYear = (fullYear: string): Day | null => parseDay(`${day}/${month}/${fullYear}`);
  if (year.length !== 2) return [inYear(year) ?? []].flat();
  return [`19${year}`, `20${year}`]
    .flatMap((fullYear) => inYear(fullYear) ?? [])
    .filter((birth) => birth <= today && ageOn(birth, today) <= oldestAge);
}

/** The days that the text can mean: in either order, and in each order alone. */
function listReadings(text: string, today: Day): Record<DayOrder, Day[]> {
  const inAnyOrder = (days: Day[]) => ({ dayFirst: days, monthFirst: days });
  const parts = fold(text)
    .replace(timeOfDay, "")
    .replace(/^((?:19|20)\d\d)([01]\d)(\d\d)$/, (packed, year: string, month: string, day: string) =>
      month <= "12" ? `${year}-${month}-${day}` : packed,
    )
    .replace(/^(\d\d)(\d\d)(\d{4})$/, "$1/$2/$3")
    .match(/\d+|\p{L}+/gu)
    ?.filter((part) => !fillers.test(part));
  if (parts?.length !== 3) return inAnyOrder([]);

  const [first = "", second = "", third = ""] = parts;
  if (/^\d{4}$/.test(first)) return inAnyOrder(daysFor(today, first, monthOf(second) ?? second, third));
  if (monthOf(first)) return inAnyOrder(daysFor(today, third, monthOf(first), second));
  if (monthOf(second)) return inAnyOrder(daysFor(today, third, monthOf(second), first));
  return { dayFirst: daysFor(today, third, second, first), monthFirst: daysFor(today, third, first, second) };
}

/** True if some of these dates make sense only in the other order, and none only in this one. */
export function contradict(texts: string[], order: DayOrder): boolean {
  const pairs = texts.map((text) => /^(\d\d?)\D(\d\d?)\D/.exec(text)?.slice(1).map(Number) ?? []);
  const seen = {
    dayFirst: pairs.some(([first = 0, second = 0]) => first > 12 && second <= 12),
    monthFirst: pairs.some(([first = 0, second = 0]) => second > 12 && first <= 12),
  };
  return !seen[order] && (seen.dayFirst || seen.monthFirst);
}

export interface DayStyle {
  order: DayOrder | null;
  /** Nobody chose the order, and the file contradicts it. */
  isInDoubt?: boolean;
}

export function readBirthDate(text: string, { order, isInDoubt }: DayStyle, today: Day): Day | Unreadable {
  if (/^\d{5}([.,]\d+)?$/.test(text)) return new Unreadable("imports.serialDay", text);
  const readings = listReadings(text, today);
  const inEitherOrder = [...new Set([...readings.dayFirst, ...readings.monthFirst])];
  if (order && readings[order].length === 0 && inEitherOrder.length > 0)
    return new Unreadable("imports.otherDayOrder", text);

  const [day, rival] = order && !isInDoubt ? readings[order] : inEitherOrder;
  if (!day) return new Unreadable("imports.noSuchDay", text);
  if (rival)
    return new Unreadable(day.slice(4) === rival.slice(4) ? "imports.twoCenturies" : "imports.twoDays", text);
  return day > today ? new Unreadable("imports.unborn", text) : day;
}
