const maximumLength = 200;

/** The start of a text, on one line. It is cut between code points, since Postgres stores no half of one. */
export function excerpt(text: string): string {
  const characters = [...text.replace(/\s+/g, " ").trim()];
  const isCut = characters.length > maximumLength;
  return isCut ? `${characters.slice(0, maximumLength - 1).join("")}…` : characters.join("");
}
