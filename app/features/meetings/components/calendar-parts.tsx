import { ChevronLeft, ChevronRight } from "lucide-react";
import { useContext } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ButtonLink } from "~/components/ui/button";
import { cn } from "~/components/ui/cn";
import { useSearchLink } from "~/components/use-search-link";
import { weekdays } from "~/features/firm/opening-hours";
import { addDays, type Day } from "~/platform/days";
import { mondayOf, weekdayOf } from "~/platform/weeks";
import { NonceContext } from "~/shell/nonce";
import { useActor, useRootData } from "~/shell/root-data";
import type { getCalendar } from "../get-calendar.server";
import type { MeetingView } from "../views.server";
import { getFormat } from "../wording";
import { DayWords, Words } from "./words";

export type Calendar = ResultOf<typeof getCalendar>;
export type Column = Calendar["days"][number];

export const inPlace = { replace: true, preventScrollReset: true };

/** The reader's own meetings stand out from their colleagues', and an outcome shows over both. */
export function useMeetingLook(): (meeting: MeetingView) => string {
  const { userId } = useActor();
  return ({ status, host, attendees }) => {
    if (status === "held") return "border-success bg-success-soft";
    if (status === "no_show") return "border-destructive bg-destructive-soft line-through";
    const isOwn = [host, ...attendees].some(({ id }) => id === userId);
    return isOwn ? "border-primary bg-primary-soft" : "border-input bg-muted";
  };
}

/** The content security policy allows no style attribute, so what depends on the data is written as rules. */
export function Rules({ rules }: { rules: string[] }) {
  return (
    <style nonce={useContext(NonceContext)} suppressHydrationWarning>
      {[...new Set(rules)].join("")}
    </style>
  );
}

/** The widths of the seven columns. A weekday that is closed and empty throughout gives room to the others. */
export function columnWidths({ days }: Calendar): string {
  const isUsed = (weekday: number): boolean =>
    days.some(
      ({ day, isOpen, total, holiday }) =>
        weekdayOf(day) === weekday && (isOpen || total > 0 || (holiday && weekday < 6)),
    );
  return weekdays.map((weekday) => `minmax(0,${isUsed(weekday) ? 5 : 2}fr)`).join(" ");
}

/** On a phone one day is chosen at a time, and it is ringed. */
export function DayNumber({ day, calendar }: { day: Day; calendar: Calendar }) {
  return (
    <span
      className={cn(
        "grid size-7 shrink-0 place-items-center rounded-full font-semibold tabular-nums",
        day === calendar.today && "bg-primary text-primary-foreground",
        day === calendar.chosen && "ring-primary ring-offset-1 ring-offset-card max-sm:ring-2",
      )}
    >
      {Number(day.slice(8))}
    </span>
  );
}

/** How full a day is, where there is no room for its meetings. */
export function Dots({ total }: { total: number }) {
  const { t } = useTranslation("meetings");
  return (
    <span className="flex h-1.5 gap-0.5 sm:hidden">
      <span className="sr-only">{t("calendar.count", { count: total })}</span>
      {Array.from({ length: Math.min(total, 4) }, (_each, index) => (
        <span key={index} className="size-1.5 rounded-full bg-primary" />
      ))}
    </span>
  );
}

export function PeriodBar({ calendar: { layout, chosen, previous, next } }: { calendar: Calendar }) {
  const { t } = useTranslation("meetings");
  const { locale } = useRootData().formats;
  const linkTo = useSearchLink();
  const range = getFormat({ locale, timeZone: "UTC" }, { day: "numeric", month: "short", year: "numeric" });

  return (
    <div className="flex items-center gap-1">
      <h2 aria-live="polite" className="min-w-0 font-semibold max-sm:grow sm:order-last sm:ml-2 sm:text-base">
        <span className={layout === "week" ? "sm:hidden" : undefined}>
          <DayWords of={chosen} month="long" year="numeric" />
        </span>
        {layout === "week" && (
          <Words className="max-sm:hidden">
            {range.formatRange(new Date(mondayOf(chosen)), new Date(addDays(mondayOf(chosen), 6)))}
          </Words>
        )}
      </h2>
      <ButtonLink to={linkTo({ day: null })} {...inPlace} variant="outline">
        {t("calendar.today")}
      </ButtonLink>
      <ButtonLink
        to={linkTo({ day: previous })}
        {...inPlace}
        variant="ghost"
        size="icon"
        aria-label={t(`calendar.previous.${layout}`)}
      >
        <ChevronLeft />
      </ButtonLink>
      <ButtonLink
        to={linkTo({ day: next })}
        {...inPlace}
        variant="ghost"
        size="icon"
        aria-label={t(`calendar.next.${layout}`)}
      >
        <ChevronRight />
      </ButtonLink>
    </div>
  );
}
