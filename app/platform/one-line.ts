const longestExcerpt = 200;

/** Meta, for one, refuses a value with a line break, a tab or a run of spaces. */
export const singleSpaced = (text: string): string => text.replace(/\s+/g, " ").trim();

/** The parts that there are, with a dot between them. */
export const inOneLine = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

/** The start of a text. It is cut between code points, since Postgres stores no half of one. */
export function excerpt(text: string): string {
  const characters = [...singleSpaced(text)];
  const isCut = characters.length > longestExcerpt;
  return isCut ? `${characters.slice(0, longestExcerpt - 1).join("")}…` : characters.join("");
}
