import type { OpeningHours } from "~db/schema/firm";
import { parseTime } from "~/platform/wall-clock";

export const weekdays = [1, 2, 3, 4, 5, 6, 7] as const;

type Stretch = Omit<OpeningHours, "weekday">;

/** Reads one day, such as `8:00-12:00, 14:00-18:00`. Null unless each time is later than the one before. */
export function parseDayHours(typed: string): Stretch[] | null {
  const stretches: Stretch[] = [];
  for (const part of typed.replace(/\s/g, "").split(/[,;]/).filter(Boolean)) {
    const [from, until, ...rest] = part.split(/\p{Dash}/u).map(parseTime);
    if (!from || !until || rest.length > 0) return null;
    if (until <= from || from < (stretches.at(-1)?.until ?? "")) return null;
    stretches.push({ from, until });
  }
  return stretches;
}

export const formatDayHours = (week: OpeningHours[], weekday: number): string =>
  week
    .filter((stretch) => stretch.weekday === weekday)
    .map(({ from, until }) => `${from}-${until}`)
    .join(", ");
