import type { Element, Nodes, Root } from "hast";
import rehypeParse from "rehype-parse";
import rehypeStringify from "rehype-stringify";
import { unified } from "unified";

const processor = unified()
  .use(rehypeParse, { fragment: true })
  .use(rehypeStringify, { characterReferences: { useNamedReferences: true } });

export const parseHtml = (html: string): Root => processor.parse(html);

/** Every text is escaped on its way out. */
export const toHtml = (tree: Root): string => processor.stringify(tree);

/** Plain paragraphs, written as the sanitiser writes them. */
export function asRichText(paragraphs: string[]): string {
  const toParagraph = (value: string): Element => ({
    type: "element",
    tagName: "p",
    properties: {},
    children: [{ type: "text", value }],
  });
  return paragraphs.map((value) => toHtml({ type: "root", children: [toParagraph(value)] })).join("\n");
}

export function* nodesOf(node: Nodes): Iterable<Nodes> {
  yield node;
  if ("children" in node) for (const child of node.children) yield* nodesOf(child);
}

export const textsOf = (tree: Nodes) => [...nodesOf(tree)].filter((node) => node.type === "text");

export const elementsOf = (tree: Nodes, tagName: string): Element[] =>
  [...nodesOf(tree)].filter((node) => node.type === "element").filter((node) => node.tagName === tagName);

export const headingTags = ["h1", "h2", "h3", "h4", "h5", "h6"];

export const blockTags = ["p", ...headingTags, "blockquote", "pre", "ol", "ul", "li", "iframe"];

export const isBlock = (node: Nodes): boolean => node.type === "element" && blockTags.includes(node.tagName);

export const sourceOf = ({ properties: { src } }: Element): string => (typeof src === "string" ? src : "");

/** The bytes of a picture that is held in the text itself. */
export function bytesOf(picture: Element): Buffer | null {
  const encoded = /^data:image\/(?:png|jpeg|webp|gif);base64,(.+)$/s.exec(sourceOf(picture))?.[1];
  return encoded ? Buffer.from(encoded, "base64") : null;
}
