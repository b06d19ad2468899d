import { isDeepStrictEqual } from "node:util";
import { apiCompare } from "api-smart-diff";

const typesOf = (type) => [type].flat().flatMap((each) => (each === "number" ? [each, "integer"] : each));
const fitsIn = (narrow, wide) => typesOf(narrow).every((type) => typesOf(wide).includes(type));

/** The library's verdict, but for the cases that it judges otherwise than a program that calls us would. */
function isBreaking({ type, action, path, before, after }) {
  const [parent, name] = path.slice(-2);
  const isAnswer = path.includes("responses") || path[0] === "components";

  if (action === "replace" && name === "type" && parent !== "properties")
    return isAnswer ? !fitsIn(after, before) : !fitsIn(before, after);
  // An input that is no longer read would be ignored in silence.
  if (action === "remove" && ["properties", "parameters"].includes(parent)) return true;
  // A call with no security of its own needs a token.
  if (action === "remove" && name === "security") return true;
  if (action === "add" && parent === "enum") return false;
  return type === "breaking";
}

/** Comparing takes seconds for the whole document, so the paths that are the same are left out. */
function withoutPathsOf(other, document) {
  const paths = Object.entries(document.paths).filter(
    ([path, calls]) => !isDeepStrictEqual(calls, other.paths[path]),
  );
  return { ...document, paths: Object.fromEntries(paths) };
}

export function findBreakingChanges(released, current) {
  const { diffs } = apiCompare(withoutPathsOf(current, released), withoutPathsOf(released, current));
  return diffs.filter(isBreaking).map(({ action, path }) => `${action} ${path.join(" ")}`);
}
