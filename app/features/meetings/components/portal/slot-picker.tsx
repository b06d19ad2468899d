import { Link } from "@remix-run/react";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useField } from "~/components/form/field";
import { Button, ButtonLink } from "~/components/ui/button";
import { cn } from "~/components/ui/cn";
import { useSearchLink } from "~/components/use-search-link";
import { addDays, type Day } from "~/platform/days";
import { daysBetween, listDays, mondayOf } from "~/platform/weeks";
import { wordTime, type Clock } from "../../wording";
import { DayWords, longDay, Words } from "../words";

const inPlace = { replace: true, preventScrollReset: true };
const daysInView = 21;

/** Three weeks at a time, so that the day's times stay in view on a phone. */
export function DayPicker({ days, chosen }: { days: Day[]; chosen: Day }) {
  const { t } = useTranslation("meetings");
  const linkTo = useSearchLink();
  const sinceStart = daysBetween(mondayOf(days[0] ?? chosen), chosen);
  const first = addDays(chosen, -(sinceStart % daysInView));
  const last = addDays(first, daysInView - 1);
  const turns = [
    { label: t("booking.earlierDays"), Icon: ChevronLeft, day: days.findLast((day) => day < first) },
    { label: t("booking.laterDays"), Icon: ChevronRight, day: days.find((day) => day > last) },
  ];

  return (
    <nav aria-label={t("booking.days")}>
      <div className="flex items-center">
        <DayWords of={chosen} month="long" year="numeric" className="grow font-semibold" />
        {turns.map(({ label, Icon, day }) =>
          day ? (
            <ButtonLink
              key={label}
              to={linkTo({ day })}
              {...inPlace}
              variant="ghost"
              size="icon"
              aria-label={label}
            >
              <Icon />
            </ButtonLink>
          ) : (
            <Button key={label} disabled variant="ghost" size="icon" aria-label={label}>
              <Icon />
            </Button>
          ),
        )}
      </div>
      <div className="grid grid-cols-7 gap-1 text-center tabular-nums">
        {listDays(first, addDays(first, 6)).map((day) => (
          <span key={day} aria-hidden className="text-xs text-muted-foreground">
            <DayWords of={day} weekday="short" />
          </span>
        ))}
        {listDays(first, last).map((day) =>
          days.includes(day) ? (
            <Link
              key={day}
              to={linkTo({ day })}
              {...inPlace}
              aria-current={day === chosen ? "date" : undefined}
              className={cn(
                "relative rounded-lg leading-11 font-semibold",
                day === chosen ? "bg-primary text-primary-foreground" : "bg-primary-soft text-primary",
              )}
            >
              <span aria-hidden>{Number(day.slice(8))}</span>
              <DayWords of={day} {...longDay} className="sr-only" />
            </Link>
          ) : (
            <span key={day} aria-hidden className="leading-11 text-muted-foreground">
              {Number(day.slice(8))}
            </span>
          ),
        )}
      </div>
    </nav>
  );
}

export function SlotField({ day, slots, clock }: { day: Day; slots: string[]; clock: Clock }) {
  const { typed, control, note } = useField({ name: "startsAt" });
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-1.5">
      <legend className="mb-2 font-semibold">
        <DayWords of={day} {...longDay} />
      </legend>
      <div className="grid grid-cols-3 gap-2 sm:grid-cols-4">
        {slots.map((slot) => (
          <label
            key={slot}
            className="relative rounded-lg border border-input text-center text-sm leading-11 font-medium whitespace-nowrap tabular-nums hover:bg-muted has-checked:border-primary has-checked:bg-primary has-checked:text-primary-foreground"
          >
            <input
              type="radio"
              value={slot}
              defaultChecked={typed?.includes(slot)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
              {...control}
            />
            <Words>{wordTime(clock, slot)}</Words>
          </label>
        ))}
      </div>
      {note}
    </fieldset>
  );
}
