import { wordsOf } from "~/platform/words";

/**
 * Whom the `@`s of a text name. The most words win, so `@Ana María` is not also Ana Ruiz, and a name that fits
 * two people equally names neither.
 */
export function matchMentions<Person extends { name: string }>(text: string, people: Person[]): Person[] {
  const named = [...text.matchAll(/(?<![\p{L}\p{N}])@(?=\p{L})([^@\n]{1,120})/gu)].flatMap(
    ([, after = ""]) => {
      const typed = wordsOf(after);
      const fits = people.map(({ name }) => {
        const words = wordsOf(name);
        const differs = words.findIndex((word, index) => word !== typed[index]);
        // A whole name beats the same words at the start of a longer one.
        return differs < 0 ? words.length + 0.5 : differs;
      });
      const best = Math.max(1, ...fits);
      const fitting = people.filter((_person, index) => fits[index] === best);
      return fitting.length === 1 ? fitting : [];
    },
  );
  return [...new Set(named)];
}
