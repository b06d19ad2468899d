import { cn } from "~/components/ui/cn";
import { dayIn, formatDay, type Day } from "~/platform/days";
import { useRootData, type RootData } from "~/shell/root-data";

const formats = new Map<string, Intl.DateTimeFormat>();

function getFormat({ locale, timeZone }: RootData["formats"], withYear: boolean): Intl.DateTimeFormat {
  const key = [locale, timeZone, withYear].join();
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(locale, {
      timeZone,
      year: withYear ? "numeric" : undefined,
      month: "short",
      day: "2-digit",
      hour: "numeric",
      minute: "2-digit",
    });
  formats.set(key, format);
  return format;
}

/** With its year a moment outgrows a narrow column, and then takes two lines. */
const breakOnlyBeforeClock = (text: string): string => text.replace(/ (?!\d+:)/g, "\u00a0");

/** A moment, in the reader's language and time zone. */
export function Instant({ at, className }: { at: string; className?: string }) {
  const root = useRootData();
  const instant = new Date(at);
  const isThisYear = dayIn(root.formats.timeZone, instant).startsWith(root.year);
  const text = getFormat(root.formats, !isThisYear).format(instant);
  // The server's and the browser's locale data can differ by a space or a dot.
  return (
    <time dateTime={at} className={cn(isThisYear && "whitespace-nowrap", className)} suppressHydrationWarning>
      {isThisYear ? text : breakOnlyBeforeClock(text)}
    </time>
  );
}

export function CalendarDay({ day }: { day: Day }) {
  return (
    <time dateTime={day} className="whitespace-nowrap">
      {formatDay(day)}
    </time>
  );
}

/** The day on which a moment fell, on the firm's calendar. */
export function DayOf({ at }: { at: string }) {
  return <CalendarDay day={dayIn(useRootData().firm.timeZone, new Date(at))} />;
}
