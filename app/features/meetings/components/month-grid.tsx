import { Link } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { cn } from "~/components/ui/cn";
import { useSearchLink } from "~/components/use-search-link";
import { useCan, useRootData } from "~/shell/root-data";
import { wordTimeBriefly } from "../wording";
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
import { MeetingRow } from "./meeting-row";
import { DayWords, longDay, Words } from "./words";

const linesInCell = 4;

/** Each day names its meetings. A phone has room only for dots, so it lists the chosen day's underneath. */
export function MonthGrid({ calendar }: { calendar: Calendar }) {
  const chosen = calendar.days.find(({ day }) => day === calendar.chosen);
  return (
    <>
      <Card className="day-columns overflow-hidden">
        <Rules rules={[`.day-columns{--columns:${columnWidths(calendar)}}`]} />
        <div
          aria-hidden
          className="grid grid-cols-7 py-2 text-center text-xs text-muted-foreground sm:grid-cols-(--columns)"
        >
          {calendar.days.slice(0, 7).map(({ day }) => (
            <DayWords key={day} of={day} weekday="short" />
          ))}
        </div>
        <ol className="grid grid-cols-7 sm:grid-cols-(--columns)">
          {calendar.days.map((column) => (
            <Cell key={column.day} column={column} calendar={calendar} />
          ))}
        </ol>
      </Card>
      {chosen && <ChosenDay {...chosen} />}
    </>
  );
}

function Cell({
  column: { day, holiday, isOpen, total, entries },
  calendar,
}: {
  column: Column;
  calendar: Calendar;
}) {
  const { t } = useTranslation("meetings");
  const { formats } = useRootData();
  const linkTo = useSearchLink();
  const lookOf = useMeetingLook();
  const shown = entries.slice(0, total > linesInCell ? linesInCell - 1 : linesInCell);
  const inItsWeek = linkTo({ day, layout: null });
  const name = <DayWords of={day} {...longDay} className="sr-only" />;

  return (
    <li
      className={cn(
        "relative flex min-w-0 flex-col gap-0.5 border-t p-1 max-sm:h-13 max-sm:items-center max-sm:gap-1.5 max-sm:pt-1.5 sm:min-h-28 sm:not-nth-[7n+1]:border-l",
        !isOpen && "bg-background",
      )}
    >
      <div
        className={cn(
          "flex min-w-0 items-center gap-1",
          day.slice(0, 7) !== calendar.chosen.slice(0, 7) && "text-muted-foreground **:font-normal",
        )}
      >
        <Link to={inItsWeek} className="rounded-full hover:bg-muted max-sm:hidden">
          <span aria-hidden>
            <DayNumber day={day} calendar={calendar} />
          </span>
          {name}
        </Link>
        <Link
          to={linkTo({ day })}
          {...inPlace}
          aria-current={day === calendar.chosen ? "date" : undefined}
          className="link-cover sm:hidden"
        >
          <span aria-hidden>
            <DayNumber day={day} calendar={calendar} />
          </span>
          {name}
        </Link>
        {holiday && (
          <span title={holiday} className="truncate text-xs text-warning max-sm:hidden">
            {holiday}
          </span>
        )}
      </div>
      <Dots total={total} />
      {shown.map(({ meeting }) => (
        <Link
          key={meeting.id}
          to={`/admin/meetings/${meeting.id}`}
          title={[meeting.title, meeting.contact?.name, meeting.host.name].filter(Boolean).join(" · ")}
          className={cn(
            "truncate rounded border-l-3 px-1 text-xs leading-6 hover:brightness-95 max-sm:hidden",
            lookOf(meeting),
          )}
        >
          <Words className="mr-1 text-muted-foreground tabular-nums max-md:sr-only">
            {wordTimeBriefly(formats, meeting.startsAt)}
          </Words>
          <span className="font-medium">{meeting.contact?.name ?? meeting.title}</span>
        </Link>
      ))}
      {total > shown.length && (
        <Link to={inItsWeek} className="px-1.5 text-xs leading-6 link max-sm:hidden">
          {t("calendar.more", { total: total - shown.length })}
        </Link>
      )}
    </li>
  );
}

function ChosenDay({ day, holiday, entries }: Column) {
  const { t } = useTranslation("meetings");
  return (
    <Card className="overflow-hidden sm:hidden">
      <CardHeader title={<DayWords of={day} {...longDay} />}>
        {useCan()("meetings:update") && (
          <ButtonLink
            to={`/admin/meetings/new?day=${day}`}
            variant="ghost"
            size="icon"
            aria-label={t("calendar.newOnDay")}
          >
            <Plus />
          </ButtonLink>
        )}
      </CardHeader>
      {holiday && <p className="border-b bg-warning-soft px-4 py-1.5 text-xs text-warning">{holiday}</p>}
      {entries.length === 0 && <p className="p-4 text-muted-foreground">{t("calendar.freeDay")}</p>}
      <ul className="divide-y">
        {entries.map(({ meeting }) => (
          <MeetingRow key={meeting.id} meeting={meeting} />
        ))}
      </ul>
    </Card>
  );
}
