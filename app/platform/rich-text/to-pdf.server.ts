import type { Element, ElementContent, RootContent } from "hast";
import {
  bodySize,
  colors,
  headingLook,
  type Block,
  type Paragraph,
  type Span,
  type Style,
} from "../pdf/blocks";
import { parseVideoId, videoAddress } from "../video-id";
import { alignments, families, highlights, indents, namesOf, sizes, textColors } from "./formats";
import { bytesOf, headingTags, isBlock, parseHtml, sourceOf } from "./tree.server";

type Layout = Omit<Paragraph, "kind" | "spans">;

/** What an element hands down to all that it holds. */
interface Setting {
  style: Style;
  layout: Layout;
  listDepth: number;
}

const indentStep = 22;
const linkLook = { color: textColors.blue, isUnderlined: true };

const tagStyles: Partial<Record<string, Style>> = {
  strong: { isBold: true },
  b: { isBold: true },
  em: { isItalic: true },
  i: { isItalic: true },
  u: { isUnderlined: true },
  s: { isStruck: true },
  sub: { script: "sub" },
  sup: { script: "super" },
  code: { family: "monospace", background: colors.shade },
  pre: { family: "monospace" },
};

const tagLayouts: Partial<Record<string, Layout>> = {
  blockquote: { frame: "quote" },
  pre: { frame: "code" },
  li: { spaceAfter: 3 },
};

/** Sanitised rich text, as the blocks of a PDF. Paper cannot play a video, so it gets the link. */
export const richTextToBlocks = (html: string): Block[] =>
  flow(parseHtml(html).children, { style: {}, layout: {}, listDepth: 0 });

function flow(nodes: RootContent[], setting: Setting): Block[] {
  const { layout } = setting;
  const blocks: Block[] = [];
  let spans: Span[] = [];
  function closeParagraph(): void {
    if (spans.some(({ text }) => /[^ ]/.test(text)))
      blocks.push({ kind: "paragraph", spans: trimmed(spans, layout), ...layout });
    spans = [];
  }

  function add(node: RootContent | ElementContent, around: Setting): void {
    if (node.type === "text") {
      const text = layout.frame === "code" ? node.value : node.value.replace(/[ \t\n]+/g, " ");
      spans.push({ ...around.style, text });
    }
    if (node.type !== "element") return;

    const own = settingOf(node, around);
    const bytes = node.tagName === "img" && bytesOf(node);
    if (bytes || isBlock(node)) closeParagraph();

    if (bytes) blocks.push({ kind: "picture", bytes, ...layout });
    else if (isBlock(node)) blocks.push(...blocksOf(node, own));
    else if (node.tagName === "br") spans.push({ text: "\n" });
    else for (const child of node.children) add(child, own);
  }

  for (const node of nodes) add(node, setting);
  closeParagraph();
  return blocks;
}

/** As a browser does, it ignores spaces that open a paragraph and a break that closes one. */
function trimmed(spans: Span[], { frame }: Layout): Span[] {
  return spans.map((span, index) => {
    const text = index === 0 && frame !== "code" ? span.text.replace(/^ /, "") : span.text;
    return { ...span, text: index === spans.length - 1 ? text.replace(/\n$/, "") : text };
  });
}

function blocksOf(element: Element, setting: Setting): Block[] {
  const { tagName, children } = element;
  if (tagName === "ol" || tagName === "ul") return listOf(element, setting);
  if (tagName === "iframe") {
    const link = videoAddress(parseVideoId(sourceOf(element)) ?? "");
    return [{ kind: "paragraph", spans: [{ text: `▶ ${link}`, link, ...linkLook }], ...setting.layout }];
  }
  const blocks = flow(children, setting);
  return blocks.length > 0 ? blocks : [{ kind: "paragraph", spans: [], ...setting.layout }];
}

function listOf(list: Element, { style, layout, listDepth }: Setting): Block[] {
  const inner = { style, layout: { indent: (layout.indent ?? 0) + indentStep }, listDepth: listDepth + 1 };
  const items: ElementContent[] = list.children.filter(
    (child) => child.type === "element" && child.tagName === "li",
  );

  return list.children.flatMap((child) => {
    if (child.type !== "element" || !items.includes(child)) return flow([child], inner);

    const marker = list.tagName === "ul" ? "•" : `${numeral(items.indexOf(child) + 1, listDepth)}.`;
    const setting = settingOf(child, inner);
    const blocks = blocksOf(child, setting);
    const [first] = blocks;
    if (first?.kind === "paragraph" && !first.marker) return [{ ...first, marker }, ...blocks.slice(1)];
    return [{ kind: "paragraph", spans: [], ...setting.layout, marker }, ...blocks];
  });
}

/** 1, then a, then i, as on the screen: a clause must have the same name in both. */
function numeral(place: number, depth: number): string {
  return [String, toLetters, toRoman][Math.min(depth, 2)]?.(place) ?? "";
}

const toLetters = (place: number): string =>
  place === 0 ? "" : toLetters(Math.floor((place - 1) / 26)) + String.fromCharCode(97 + ((place - 1) % 26));

const romanValues = Object.entries({ c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });

function toRoman(place: number): string {
  const [letters, value] = romanValues.find(([, each]) => each <= place) ?? [];
  return letters && value ? letters + toRoman(place - value) : "";
}

function settingOf(element: Element, around: Setting): Setting {
  const { tagName, properties } = element;
  const classes = [properties.className].flat();
  const chosen = <Value extends string>(format: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => classes.includes(`ql-${format}-${value}`));

  const heading = headingTags.includes(tagName) ? headingLook(Number(tagName.slice(1))) : undefined;
  const style: Style = { ...around.style, ...tagStyles[tagName], ...heading?.style };
  if (typeof properties.href === "string") Object.assign(style, linkLook, { link: properties.href });

  const color = chosen("color", namesOf(textColors));
  const highlight = chosen("bg", namesOf(highlights));
  const size = chosen("size", namesOf(sizes));
  if (color) style.color = textColors[color];
  if (highlight) style.background = highlights[highlight];
  if (size) style.size = Math.min((style.size ?? bodySize) * sizes[size], 48);
  style.family = chosen("font", families) ?? style.family;

  const layout: Layout = { ...around.layout, ...tagLayouts[tagName], ...heading?.layout };
  layout.align = chosen("align", alignments) ?? layout.align;
  layout.indent = (layout.indent ?? 0) + Number(chosen("indent", indents) ?? 0) * indentStep;
  layout.isRightToLeft ||= classes.includes("ql-direction-rtl");

  return { ...around, style, layout };
}
