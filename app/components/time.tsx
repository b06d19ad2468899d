import { useTranslation } from "react-i18next";
import { cn } from "~/components/ui/cn";
import { dayIn, formatDay, type Day } from "~/platform/days";
import { useRootData } from "~/shell/root-data";

const formats = new Map<string, Intl.DateTimeFormat>();

function getFormat(language: string, timeZone: string, withYear: boolean): Intl.DateTimeFormat {
  const key = [language, timeZone, withYear].join();
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(language === "es" ? "es-CO" : language, {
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

/** A moment, in the reader's language and the firm's time zone. */
export function Instant({ at, className }: { at: string; className?: string }) {
  const { i18n } = useTranslation();
  const { firm, year } = useRootData();
  // The server's and the browser's locale data can differ by a space or a dot.
  return (
    <time dateTime={at} className={cn("whitespace-nowrap", className)} suppressHydrationWarning>
      {getFormat(i18n.language, firm.timeZone, !at.startsWith(year)).format(new Date(at))}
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
