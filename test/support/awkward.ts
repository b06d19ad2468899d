/** Values that break parsers, numbers and Postgres, for the fuzzing tests. */
import fc from "fast-check";

const texts = [
  "",
  " ",
  "\0",
  "\ud800",
  "-1",
  "0",
  "1e400",
  "NaN",
  "99999999999999999999",
  "__proto__",
  "constructor",
  "\\c\\x",
  "%",
  "a".repeat(5000),
];

export const awkwardText = fc.oneof(
  fc.constantFrom(...texts),
  fc.string({ unit: "binary", maxLength: 12 }),
  fc.uuid(),
);

export const awkwardJson = fc.oneof(
  awkwardText,
  fc.constantFrom(null, true, -1, 0.5, 1e300, 2 ** 31, [], {}, [null], [[]]),
  fc.jsonValue({ maxDepth: 2 }),
);

const pathsIn = (value) =>
  typeof value === "object" && value
    ? Object.entries(value).flatMap(([key, inner]) => [
        [key],
        ...pathsIn(inner).map((path) => [key, ...path]),
      ])
    : [];

/** A sound document with a value or two, at any depth, replaced or left out. */
export const mutationsOf = (sound) =>
  fc
    .array(fc.tuple(fc.constantFrom(...pathsIn(sound)), fc.option(awkwardJson, { nil: undefined })), {
      minLength: 1,
      maxLength: 2,
    })
    .map((changes) => {
      const copy = structuredClone(sound);
      for (const [path, value] of changes) {
        const parent = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
        if (typeof parent === "object" && parent) parent[path.at(-1)] = structuredClone(value);
      }
      return copy;
    });
