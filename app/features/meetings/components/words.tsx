import { cn } from "~/components/ui/cn";
import type { Day } from "~/platform/days";
import { useRootData } from "~/shell/root-data";
import { getFormat } from "../wording";

/** For a date or a time in words. The server's and the browser's locale data can differ by a space or a dot. */
export function Words({ className, children }: { className?: string; children: string }) {
  return (
    <span className={className} suppressHydrationWarning>
      {children}
    </span>
  );
}

interface DayProps extends Intl.DateTimeFormatOptions {
  of: Day;
  className?: string;
}

/** Some parts of a day, such as its weekday, in the reader's language. */
export function DayWords({ of, className, ...parts }: DayProps) {
  const { locale } = useRootData().formats;
  return (
    <Words className={cn("inline-block first-letter:uppercase", className)}>
      {getFormat({ locale, timeZone: "UTC" }, parts).format(new Date(of))}
    </Words>
  );
}

export const longDay = { weekday: "long", day: "numeric", month: "long" } as const;
