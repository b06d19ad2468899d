import { wordsOf } from "./words";

export function findFreeSlug(wanted: string, taken: (string | null)[]): string {
  let slug = wanted;
  for (let copy = 1; taken.includes(slug); copy++) slug = `${wanted}-${copy}`;
  return slug;
}

/** For an address. One that is taken gets `-1`, `-2` and so on. */
export const chooseSlug = (name: string, taken: string[]): string =>
  findFreeSlug(wordsOf(name).join("-") || "-", taken);
