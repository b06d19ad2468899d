import type { Language } from "~/i18n/languages";
import { addDays, type Day } from "~/platform/days";

interface Holiday {
  day: Day;
  name: string;
}

/** It holds the rules of every country, so only a process that is asked about holidays loads it. */
async function openCalendar(country?: string) {
  const { default: Holidays } = await import("date-holidays");
  return country ? new Holidays(country) : new Holidays();
}

export const listCalendarCountries = async (): Promise<string[]> =>
  Object.keys((await openCalendar()).getCountries());

async function workOutYear(country: string, year: number, language: Language): Promise<Holiday[]> {
  return (await openCalendar(country))
    .getHolidays(year, language)
    .filter(({ type }) => type === "public")
    .flatMap(({ date, name, start, end }) => {
      const length = Math.max(1, Math.round((end.getTime() - start.getTime()) / 86_400_000));
      return Array.from({ length }, (_each, index) => ({ day: addDays(date.slice(0, 10), index), name }));
    });
}

/** Every calendar page asks, and a year's holidays never change. */
const years = new Map<string, Holiday[]>();

/** Both ends count. A firm may keep no country's holidays. */
export async function listPublicHolidays(country: string | null, from: Day, until: Day, language: Language) {
  const all: Holiday[] = [];
  for (let year = Number(from.slice(0, 4)); country && year <= Number(until.slice(0, 4)); year++) {
    const key = [country, year, language].join();
    const holidays = years.get(key) ?? (await workOutYear(country, year, language));
    years.set(key, holidays);
    all.push(...holidays);
  }
  return all.filter(({ day }) => day >= from && day <= until);
}
