import { compact, fold, wordsOf } from "~/platform/words";

/** What a contact is sorted and matched by. */
export const nameKeyOf = (firstName: string, lastName?: string | null): string =>
  wordsOf(`${firstName} ${lastName ?? ""}`).join(" ");

interface Terms {
  /** Starts of words in a name. */
  words: string[];
  /** Starts of an email, a phone or a document number. */
  identifiers: string[];
  /** All of it run together, when it could be one document number such as `AB 123456`. */
  whole: string | null;
}

const maximumTerms = 8;
/** Groups of digits, however they are spaced. */
const spacedNumber = /(?<!\S)[+(]*\d[\d\s().-]*(?!\S)/g;

export function parseTerms(typed: string): Terms {
  const query = fold(typed);
  const identifiers = (query.match(spacedNumber) ?? []).map(compact);
  const words: string[] = [];
  for (const term of query.replace(spacedNumber, " ").split(/\s+/)) {
    if (/@|\w[._]\w/.test(term)) identifiers.push(term);
    else if (/\d/.test(term)) identifiers.push(compact(term));
    else words.push(...wordsOf(term));
  }
  return {
    words: words.slice(0, maximumTerms),
    identifiers: identifiers.slice(0, maximumTerms),
    whole: identifiers.length > 0 && words.length > 0 ? compact(query) : null,
  };
}
