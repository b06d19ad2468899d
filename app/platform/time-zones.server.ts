import type { Language } from "~/i18n/languages";
import { nameCity } from "./cities";

const timeZones = [...Intl.supportedValuesOf("timeZone"), "UTC"];

export const isTimeZone = (name: string): boolean => timeZones.includes(name);

/** `Asia/Kolkata` is listed as `Asia/Calcutta`. A name that is no zone's comes back as it was. */
export function toListedName(name: string): string {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return name;
  }
}

const lists = new Map<Language, { id: string; name: string }[]>();

/** Each begins with its city, so that typing a city's name in a picker finds it. */
export function listTimeZones(language: Language): { id: string; name: string }[] {
  function describe(timeZone: string): string {
    const parts = new Intl.DateTimeFormat(language, {
      timeZone,
      timeZoneName: "longGeneric",
    }).formatToParts();
    return `${nameCity(timeZone, language)} · ${parts.find(({ type }) => type === "timeZoneName")?.value}`;
  }

  const list =
    lists.get(language) ??
    timeZones
      .map((id) => ({ id, name: describe(id) }))
      .sort((one, other) => one.name.localeCompare(other.name));
  lists.set(language, list);
  return list;
}
