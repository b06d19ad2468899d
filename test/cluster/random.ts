import { createHash } from "node:crypto";

/** The same seed gives the same numbers, each from 0 up to 1. */
export function seeded(seed) {
  let drawn = 0;
  return () => createHash("sha256").update(`${seed}:${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

export const shuffle = (items, random) =>
  items
    .map((item) => [random(), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);
