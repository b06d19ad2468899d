const collator = new Intl.Collator("en", { sensitivity: "base" });

/** Names that differ only by case or accents could not be told apart in a picker. */
export const isSameName = (one: string, other: string): boolean => collator.compare(one, other) === 0;
