import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Card } from "~/components/ui/card";
import { cn } from "~/components/ui/cn";
import { useSearchLink } from "~/components/use-search-link";
import { toTime } from "~/platform/wall-clock";
import { useCan, useRootData } from "~/shell/root-data";
import { foldCrowds, type Placed } from "../lanes";
import { getFormat, wordHours, wordTimeBriefly } from "../wording";
import {
  columnWidths,
  DayNumber,
  Dots,
  inPlace,
  Rules,
  useMeetingLook,
  type Calendar,
  type Column,
} from "./calendar-parts";
import { DayWords, longDay, Words } from "./words";

type Entry = Column["entries"][number];

const withGutter = "day-columns sm:grid-cols-(--columns)";

const mostLanes = 3;

const placeOf = ({ from, until, lane, lanes }: Placed): string => `at-${from}-${until}-${lane}-${lanes}`;

function listRules(calendar: Calendar): string[] {
  const { days, hours, nowMinutes } = calendar;
  const share = (minutes: number): string => `${(100 * minutes) / (60 * (hours.until - hours.from))}%`;
  const top = (minutes: number): string => `top:${share(minutes - hours.from * 60)}`;
  const rules = days.flatMap(({ entries }) => {
    const { shown, crowds } = foldCrowds(entries, mostLanes);
    return [...shown, ...crowds].map((entry) => {
      const { from, until, lane, lanes } = entry;
      return `.${placeOf(entry)}{${top(from)};height:${share(until - from)};left:${(100 * lane) / lanes}%;width:${100 / lanes}%}`;
    });
  });
  return [...rules, `.at-now{${top(nowMinutes)}}`, `.day-columns{--columns:4rem ${columnWidths(calendar)}}`];
}

/** Seven columns, or on a phone the chosen day's alone under a strip of the week. */
export function WeekGrid({ calendar }: { calendar: Calendar }) {
  const { locale } = useRootData().formats;
  const linkTo = useSearchLink();
  const { days, chosen } = calendar;
  const hours = Array.from(
    { length: calendar.hours.until - calendar.hours.from },
    (_each, index) => calendar.hours.from + index,
  );
  const hourFormat = getFormat({ locale, timeZone: "UTC" }, { hour: "numeric" });
  const chosenHoliday = days.find(({ day }) => day === chosen)?.holiday;

  return (
    <Card className="overflow-hidden">
      <Rules rules={listRules(calendar)} />
      <div className={cn("grid grid-cols-7 border-b", withGutter)}>
        {days.map(({ day, holiday, total }) => (
          <div
            key={day}
            className="relative grid min-w-0 grid-cols-1 content-start justify-items-center gap-1 py-2 sm:gap-0.5 sm:border-l sm:first:col-start-2"
          >
            <DayWords of={day} weekday="short" className="text-xs text-muted-foreground" />
            <DayNumber day={day} calendar={calendar} />
            <Dots total={total} />
            {holiday && (
              <span title={holiday} className="max-w-full truncate px-1 text-xs text-warning max-sm:hidden">
                {holiday}
              </span>
            )}
            <Link
              to={linkTo({ day })}
              {...inPlace}
              aria-current={day === chosen ? "date" : undefined}
              className="absolute inset-0 -outline-offset-2 sm:hidden"
            >
              <DayWords of={day} {...longDay} className="sr-only" />
            </Link>
          </div>
        ))}
      </div>
      {chosenHoliday && (
        <p className="border-b bg-warning-soft px-4 py-1.5 text-xs text-warning sm:hidden">{chosenHoliday}</p>
      )}
      <div className={cn("grid grid-cols-[4rem_minmax(0,1fr)]", withGutter)}>
        <div aria-hidden>
          {hours.map((hour) => (
            <Words
              key={hour}
              className="block h-16 pt-0.5 pr-2 text-right text-xs text-muted-foreground tabular-nums"
            >
              {hourFormat.format(hour * 3_600_000)}
            </Words>
          ))}
        </div>
        {days.map((column) => (
          <DayColumn key={column.day} column={column} hours={hours} calendar={calendar} />
        ))}
      </div>
    </Card>
  );
}

function DayColumn({ column, hours, calendar }: { column: Column; hours: number[]; calendar: Calendar }) {
  const canSchedule = useCan()("meetings:update");
  const { day, isOpen, entries } = column;
  const { shown, crowds } = foldCrowds(entries, mostLanes);
  const showsNow = day === calendar.today && hours.includes(Math.floor(calendar.nowMinutes / 60));

  return (
    <div
      className={cn(
        "relative border-l",
        !isOpen && "bg-background",
        day !== calendar.chosen && "max-sm:hidden",
      )}
    >
      <h3 className="sr-only">
        <DayWords of={day} {...longDay} />
      </h3>
      {hours.map((hour) => (
        <div key={hour} className="grid h-16 grid-rows-2 border-t first-of-type:border-t-0">
          {canSchedule &&
            [0, 30].map((minute) => (
              // A shortcut for the pointer. The keyboard has the page's own button.
              <Link
                key={minute}
                to={`/admin/meetings/new?day=${day}&time=${toTime(hour * 60 + minute)}`}
                tabIndex={-1}
                aria-hidden
                className="hover:bg-primary-soft/60"
              />
            ))}
        </div>
      ))}
      <ul className="pointer-events-none absolute inset-y-0 right-2 left-0">
        {shown.map((entry) => (
          <Block key={entry.meeting.id} {...entry} />
        ))}
        {crowds.map((crowd) => (
          <Crowd key={crowd.from} day={day} {...crowd} />
        ))}
      </ul>
      {showsNow && (
        <span className="at-now pointer-events-none absolute inset-x-0 h-px bg-busy before:absolute before:-top-1 before:-left-1 before:size-2 before:rounded-full before:bg-busy" />
      )}
    </div>
  );
}

function Crowd({ day, count, ...place }: Placed & { day: string; count: number }) {
  const { t } = useTranslation("meetings");
  const linkTo = useSearchLink();
  return (
    <li className={cn("absolute pb-px pl-0.5", placeOf(place))}>
      <Link
        to={linkTo({ layout: "agenda", from: day, until: day })}
        title={t("calendar.more", { total: count })}
        className="pointer-events-auto grid h-full place-items-center overflow-hidden rounded border bg-card text-xs link"
      >
        +{count}
      </Link>
    </li>
  );
}

function Block(entry: Entry) {
  const { t } = useTranslation("meetings");
  const { formats } = useRootData();
  const lookOf = useMeetingLook();
  const { meeting, from, until } = entry;
  const { id, title, contact, host, status } = meeting;
  const isTall = until - from >= 50;
  const told = [wordHours(formats, meeting), title, contact?.name, host.name];
  if (status === "held" || status === "no_show") told.push(t(`statuses.${status}`));
  const summary = told.filter(Boolean).join(" · ");

  return (
    <li className={cn("absolute pb-px pl-0.5", placeOf(entry))}>
      <Link
        to={`/admin/meetings/${id}`}
        title={summary}
        aria-label={summary}
        suppressHydrationWarning
        className={cn(
          "pointer-events-auto block h-full overflow-hidden rounded border-l-3 px-1.5 text-xs leading-[0.95rem] hover:brightness-95",
          until - from >= 40 && "py-1",
          lookOf(meeting),
        )}
      >
        <span className="block truncate font-medium">{contact?.name ?? title}</span>
        <Words className="block truncate text-muted-foreground">
          {`${wordTimeBriefly(formats, meeting.startsAt)} · ${contact ? title : host.name}`}
        </Words>
        {isTall && (
          <span className="block truncate text-muted-foreground">{contact ? host.name : meeting.place}</span>
        )}
      </Link>
    </li>
  );
}
