/** For an address. One that is taken gets `-1`, `-2` and so on. */
export function chooseSlug(name: string, taken: string[]): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const wanted = words?.join("-") ?? "-";
  let slug = wanted;
  for (let copy = 1; taken.includes(slug); copy++) slug = `${wanted}-${copy}`;
  return slug;
}
