export const isSameValue = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/**
 * Joins my edit with whatever others saved since I loaded `base`. A field that only one side changed takes
 * that side's value. A field that both changed, to different values, is a clash.
 */
export function mergeEdits<Fields extends object>(base: Fields, mine: Fields, theirs: Fields) {
  const merged = { ...theirs };
  const clashes: (keyof Fields)[] = [];

  for (const field of Object.keys(base) as (keyof Fields)[]) {
    if (isSameValue(mine[field], base[field])) continue;
    if (isSameValue(theirs[field], base[field])) merged[field] = mine[field];
    else if (!isSameValue(theirs[field], mine[field])) clashes.push(field);
  }
  return { merged, clashes };
}
