import { dayIn } from "~/platform/days";
import { useRootData } from "~/shell/root-data";

/** The time if it was today and otherwise the day, which leaves a row's room to the name. */
export function ShortInstant({ at, now }: { at: string; now: number }) {
  const { formats, year } = useRootData();
  const { locale, timeZone } = formats;
  const moment = new Date(at);
  const parts: Intl.DateTimeFormatOptions =
    dayIn(timeZone, moment) === dayIn(timeZone, new Date(now))
      ? { hour: "numeric", minute: "2-digit" }
      : { day: "numeric", month: "short", year: at.startsWith(year) ? undefined : "numeric" };
  // The server's and the browser's locale data can differ by a space or a dot.
  return (
    <time dateTime={at} suppressHydrationWarning>
      {moment.toLocaleString(locale, { timeZone, ...parts })}
    </time>
  );
}
