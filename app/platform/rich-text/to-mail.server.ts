/** Rich text as a mail program needs it: with no style sheet, no player, and a plain twin. */
import type { Element, ElementContent } from "hast";
import { parseVideoId, videoAddress } from "../video-id";
import { highlights, sizes, textColors } from "./formats";
import { nodesOf, parseHtml, sourceOf, toHtml } from "./tree.server";

const stylesOf = (format: string, values: Record<string, string | number>, style: string) =>
  Object.entries(values).map(
    ([name, value]) => [`ql-${format}-${name}`, style.replace("?", `${value}`)] as const,
  );

const indentWidths = Object.fromEntries(
  Array.from({ length: 8 }, (_each, index) => [index + 1, 2 * index + 2]),
);

const classStyles = new Map<string, string>([
  ...stylesOf("color", textColors, "color: ?"),
  ...stylesOf("bg", highlights, "background-color: ?"),
  ...stylesOf("size", sizes, "font-size: ?em"),
  ...stylesOf("font", { serif: "serif", monospace: "monospace" }, "font-family: ?"),
  ...stylesOf("align", { center: "center", right: "right", justify: "justify" }, "text-align: ?"),
  ...stylesOf("indent", indentWidths, "padding-left: ?em"),
  ...stylesOf("direction", { rtl: "rtl" }, "direction: ?"),
]);

const tagStyles: Partial<Record<string, string>> = {
  img: "max-width: 100%",
  pre: "white-space: pre-wrap",
  blockquote: "margin: 0; padding-left: 12px; border-left: 3px solid #d5d9e1",
};

export const linkTo = (href: string): ElementContent => ({
  type: "element",
  tagName: "a",
  properties: { href },
  children: [{ type: "text", value: href }],
});

function inlineStyle(element: Element): void {
  const { className, ...properties } = element.properties;
  const styles = [className ?? []].flat().map((name) => classStyles.get(String(name)));
  const style = [tagStyles[element.tagName], ...styles].filter(Boolean).join("; ");
  element.properties = { ...properties, style: style || undefined };
}

const selectors = [
  { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
  { selector: "img", format: "skip" },
];

/** Compiling costs more than converting, and a campaign converts thousands. */
let toText: ((html: string) => string) | undefined;

export async function toMailParts(richText: string): Promise<{ html: string; text: string }> {
  const tree = parseHtml(richText);
  for (const element of [...nodesOf(tree)].filter((node) => node.type === "element")) {
    if (element.tagName === "iframe") {
      const link = linkTo(videoAddress(parseVideoId(sourceOf(element)) ?? ""));
      Object.assign(element, { tagName: "p", properties: {}, children: [link] });
    }
    inlineStyle(element);
  }

  const html = toHtml(tree);
  toText ??= (await import("html-to-text")).compile({ wordwrap: false, selectors });
  return { html, text: toText(html) };
}
