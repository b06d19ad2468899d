/** For `sort`: in the order of the reader's alphabet. */
export function byName(language: string, options?: Intl.CollatorOptions) {
  const { compare } = new Intl.Collator(language, options);
  return (one: { name: string }, other: { name: string }): number => compare(one.name, other.name);
}

const collator = new Intl.Collator("en", { sensitivity: "base" });

/** Names that differ only by case or accents could not be told apart in a picker. */
export const isSameName = (one: string, other: string): boolean => collator.compare(one, other) === 0;
