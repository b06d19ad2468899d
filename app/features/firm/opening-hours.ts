import type { OpeningHours } from "~db/schema/firm";

export const weekdays = [1, 2, 3, 4, 5, 6, 7] as const;

type Stretch = Omit<OpeningHours, "weekday">;

const clockTime = /^(?<hour>\d{1,2})(?:[:.h]?(?<minute>[0-5]\d)|h)?(?:(?<half>[ap])\.?m\.?)?$/;

/** Reads `8`, `8:30`, `8h30` or `2:30 p. m.` as `HH:MM`. */
function parseTime(typed: string): string | null {
  const { hour, minute = "00", half } = clockTime.exec(typed)?.groups ?? {};
  if (hour === undefined || (half && (Number(hour) < 1 || Number(hour) > 12))) return null;
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  const time = `${String(hours).padStart(2, "0")}:${minute}`;
  return time <= "24:00" ? time : null;
}

/** Reads one day, such as `8:00-12:00, 14:00-18:00`. Null unless each time is later than the one before. */
export function parseDayHours(typed: string): Stretch[] | null {
  const stretches: Stretch[] = [];
  for (const part of typed.toLowerCase().replace(/\s/g, "").split(/[,;]/).filter(Boolean)) {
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
