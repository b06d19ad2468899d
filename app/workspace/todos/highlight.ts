import { fold } from "~/platform/words";

/** The text in pieces, of which every second one matches the query, whatever its case and accents. */
export function splitAtMatches(text: string, query: string): string[] {
  const wanted = fold(query);
  const letters = [...text];
  // Folding may drop a letter or make it several, so each folded unit remembers the letter that it came from.
  const sources = letters.flatMap((letter, place) => Array<number>(fold(letter).length).fill(place));
  const folded = letters.map(fold).join("");

  const cuts = [0];
  for (
    let at = wanted ? folded.indexOf(wanted) : -1;
    at >= 0;
    at = folded.indexOf(wanted, at + wanted.length)
  )
    cuts.push(sources[at] ?? 0, sources[at + wanted.length] ?? letters.length);
  return cuts.map((cut, place) => letters.slice(cut, cuts[place + 1]).join(""));
}

const entities: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

const escape = (text: string): string => text.replace(/[&<>"']/g, (sign) => entities[sign] ?? sign);

/** HTML in which `<mark>` is the only tag. */
export const highlight = (text: string, query: string): string =>
  splitAtMatches(text, query)
    .map((piece, place) => (place % 2 ? `<mark>${escape(piece)}</mark>` : escape(piece)))
    .join("");
