/** Icons are read from their packages when asked for, so none is in any bundle. */
import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { anyText } from "~/platform/input/fields.server";
import { iconSets, setNames, type SetName } from "./sets";

const { resolve } = createRequire(import.meta.url);

const folderOf = (set: SetName): string =>
  join(dirname(resolve(`${iconSets[set].package}/package.json`)), iconSets[set].folder);

const listings = new Map<SetName, string[]>();

export async function namesIn(set: SetName): Promise<string[]> {
  const names =
    listings.get(set) ?? (await readdir(folderOf(set))).map((file) => file.replace(/\.svg$/, "")).sort();
  listings.set(set, names);
  return names;
}

/** The whole names of those that hold every word of the query, set by set. */
export async function matchIcons(sets: SetName[], query: string): Promise<string[]> {
  const words = query
    .toLowerCase()
    .replace(/^.*:/, "")
    .split(/[\s_-]+/);
  const matches = await Promise.all(
    sets.map(async (set) =>
      (await namesIn(set))
        .filter((name) => words.every((word) => name.includes(word)))
        .map((name) => `${iconSets[set].namespace}:${name}`),
    ),
  );
  return matches.flat();
}

/** An SVG that takes its size and colour from where it is used. Null for a name that no set has. */
export async function readIcon(icon: string): Promise<string | null> {
  const [namespace, name = ""] = icon.split(":");
  const set = setNames.find((each) => iconSets[each].namespace === namespace);
  if (!set || !(await namesIn(set)).includes(name)) return null;
  const drawing = await readFile(join(folderOf(set), `${name}.svg`), "utf8");
  return drawing.replace(/<svg[^>]*>/, (tag) => {
    const bare = tag.replace(/ (width|height|class)="[^"]*"/g, "");
    return bare.includes(" fill=") ? bare : bare.replace("<svg", '<svg fill="currentColor"');
  });
}

const offered = 48;

export const findIcons = defineOperation({
  needs: "staff",
  input: z.object({ q: anyText(60).default("") }),
  run: async (_context, { q }) => (await matchIcons(setNames, q)).slice(0, offered),
});
