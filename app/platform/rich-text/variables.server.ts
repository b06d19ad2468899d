import type { ElementContent, Root, Text } from "hast";
import { invalidField } from "../refusal";
import { fillText, variablesIn, variablePattern } from "../variables";
import { linkTo } from "./to-mail.server";
import { elementsOf, nodesOf, parseHtml, textsOf, toHtml } from "./tree.server";

const namesIn = (tree: Root): string[] => textsOf(tree).flatMap(({ value }) => variablesIn(value));

export const listVariables = (html: string): string[] => [...new Set(namesIn(parseHtml(html)))];

function requireFillable(
  field: string,
  texts: string[],
  known: readonly string[],
  links: string[] = [],
): void {
  const unknown = texts.flatMap(variablesIn).find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw invalidField(field, "editor.unknownVariable", { value: unknown.slice(0, 80) });

  // Braces that are left open, that a change of format cuts apart or that stand in a link would never be filled.
  const unfilled = [...texts.map((text) => fillText(text, () => "")), ...links];
  const [broken] =
    /.{0,30}(\{\{|\}\}).{0,30}/.exec(unfilled.find((text) => /\{\{|\}\}/.test(text)) ?? "") ?? [];
  if (broken) throw invalidField(field, "editor.brokenVariable", { value: broken.trim() });
}

export function checkVariables(field: string, tree: Root, known: readonly string[]): void {
  const links = elementsOf(tree, "a").map(({ properties }) => String(properties.href));
  const texts = textsOf(tree).map(({ value }) => value);
  requireFillable(field, texts, known, links);
}

/** For plain text, such as a subject. */
export const checkTextVariables = (field: string, text: string, known: readonly string[]): void =>
  requireFillable(field, [text], known);

/** A value goes in as text and in one pass, so it can be neither markup nor another variable. */
export function fillVariables(html: string, valueOf: (name: string) => string): string {
  const tree = parseHtml(html);
  for (const text of textsOf(tree)) text.value = fillText(text.value, valueOf);
  return toHtml(tree);
}

const lineBreak: ElementContent = { type: "element", tagName: "br", properties: {}, children: [] };

const inLines = (text: string): ElementContent[] =>
  text.split("\n").flatMap((value, index) => [...(index > 0 ? [lineBreak] : []), { type: "text", value }]);

/** As `fillVariables`, but a value keeps its lines, and those named in `links` become links. */
export function fillForMail(html: string, valueOf: (name: string) => string, links: string[] = []): string {
  // Splitting at a pattern with one group leaves the names at the odd places.
  const fill = ({ value }: Text): ElementContent[] =>
    value.split(variablePattern).flatMap((part, index) => {
      if (index % 2 === 0) return { type: "text", value: part };
      return links.includes(part) ? linkTo(valueOf(part)) : inLines(valueOf(part));
    });

  const tree = parseHtml(html);
  for (const parent of [...nodesOf(tree)].filter((node) => node.type === "element"))
    parent.children = parent.children.flatMap((node) => (node.type === "text" ? fill(node) : node));
  return toHtml(tree);
}
