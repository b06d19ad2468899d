import type { Root } from "hast";
import { invalidField } from "../refusal";
import { fillText, variablesIn } from "../variables";
import { elementsOf, parseHtml, textsOf, toHtml } from "./tree.server";

const namesIn = (tree: Root): string[] => textsOf(tree).flatMap(({ value }) => variablesIn(value));

export const listVariables = (html: string): string[] => [...new Set(namesIn(parseHtml(html)))];

export function checkVariables(field: string, tree: Root, known: readonly string[]): void {
  const unknown = namesIn(tree).find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw invalidField(field, "editor.unknownVariable", { value: unknown.slice(0, 80) });

  // Braces that are left open, that a change of format cuts apart or that stand in a link would never be filled.
  const unfilled = [
    ...textsOf(tree).map(({ value }) => fillText(value, () => "")),
    ...elementsOf(tree, "a").map(({ properties }) => String(properties.href)),
  ];
  const [broken] =
    /.{0,30}(\{\{|\}\}).{0,30}/.exec(unfilled.find((text) => /\{\{|\}\}/.test(text)) ?? "") ?? [];
  if (broken) throw invalidField(field, "editor.brokenVariable", { value: broken.trim() });
}

/** A value goes in as text and in one pass, so it can be neither markup nor another variable. */
export function fillVariables(html: string, valueOf: (name: string) => string): string {
  const tree = parseHtml(html);
  for (const text of textsOf(tree)) text.value = fillText(text.value, valueOf);
  return toHtml(tree);
}
