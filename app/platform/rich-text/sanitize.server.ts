import type { Element, ElementContent, Root, RootContent } from "hast";
import rehypeSanitize, { type Options } from "rehype-sanitize";
import { toJpeg } from "../pdf/sheet.server";
import { invalidField } from "../refusal";
import { parseVideoId } from "../video-id";
import { formatClasses, playerAddress, playerReferrerPolicy } from "./formats";
import { blockTags, bytesOf, elementsOf, isBlock, parseHtml, sourceOf, textsOf, toHtml } from "./tree.server";
import { checkVariables } from "./variables.server";

const allowed: Options = {
  tagNames: [
    ...blockTags,
    "a",
    "b",
    "br",
    "code",
    "em",
    "i",
    "img",
    "s",
    "span",
    "strong",
    "sub",
    "sup",
    "u",
  ],
  attributes: { "*": [["className", ...formatClasses]], a: ["href"], img: ["src", "alt"], iframe: ["src"] },
  required: {
    a: { target: "_blank", rel: "noopener noreferrer" },
    img: { alt: "" },
    iframe: { title: "YouTube", loading: "lazy", referrerPolicy: playerReferrerPolicy },
  },
  protocols: { href: ["http", "https", "mailto", "tel"] },
  ancestors: { li: ["ol", "ul"] },
  strip: ["script", "style", "title"],
};

/** Far beyond eight levels of list, and far short of what would exhaust the stack. */
const deepestNesting = 60;

/**
 * HTML from an editor or a textarea, with only the formats that Trámite can show and print. Null when it says
 * nothing. A picture, a video or a variable that would be lost is refused, naming `field`.
 */
export async function sanitizeRichText(field: string, html: string, variables: readonly string[] = []) {
  const parsed = parseHtml(html);
  if (isTooDeep(parsed)) throw invalidField(field, "editor.tooDeep");

  keepApart(parsed);
  const tree = rehypeSanitize(allowed)(parsed);
  const [pictures, videos] = [elementsOf(tree, "img"), elementsOf(tree, "iframe")];
  for (const picture of pictures) await checkPicture(field, picture);
  for (const video of videos) pointAtPlayer(field, video);
  checkVariables(field, tree, variables);

  const isBlank = pictures.length + videos.length === 0 && textsOf(tree).every(({ value }) => !value.trim());
  const lines = toBlocks(tree).map((block) => toHtml({ type: "root", children: [block] }));
  return isBlank ? null : lines.join("\n");
}

function isTooDeep(tree: Root): boolean {
  let level: RootContent[] = tree.children;
  for (let depth = 0; depth < deepestNesting; depth++)
    level = level.flatMap((node) => (node.type === "element" ? (node.content ?? node).children : []));
  return level.length > 0;
}

/** Tables and divisions are dropped, and their texts would run together: `1` and `500` as `1500`. */
function keepApart(tree: Root): void {
  for (const tagName of ["td", "th", "div"])
    for (const { children } of elementsOf(tree, tagName)) children.push({ type: "text", value: "\n" });
}

async function checkPicture(field: string, picture: Element): Promise<void> {
  const bytes = bytesOf(picture);
  if (!bytes) throw invalidField(field, "editor.outsidePicture", { value: sourceOf(picture).slice(0, 80) });
  await toJpeg(bytes).catch(() => Promise.reject(invalidField(field, "editor.damagedPicture")));
}

function pointAtPlayer(field: string, video: Element): void {
  const videoId = parseVideoId(sourceOf(video));
  if (!videoId) throw invalidField(field, "editor.notAVideo", { value: sourceOf(video).slice(0, 80) });
  video.properties.src = playerAddress(videoId);
  video.children = [];
}

/** Text typed outside any tag becomes paragraphs, one for each of its lines. */
function toBlocks({ children }: Root): ElementContent[] {
  const blocks: ElementContent[] = [];
  let loose: ElementContent[] = [];
  function closeParagraph(): void {
    if (loose.some((node) => node.type !== "text" || node.value.trim()))
      blocks.push({ type: "element", tagName: "p", properties: {}, children: loose });
    loose = [];
  }

  for (const node of children) {
    if (node.type === "text") {
      for (const [index, value] of node.value.split("\n").entries()) {
        if (index > 0) closeParagraph();
        loose.push({ type: "text", value });
      }
    } else if (node.type === "element") {
      if (isBlock(node)) closeParagraph();
      (isBlock(node) ? blocks : loose).push(node);
    }
  }
  closeParagraph();
  return blocks;
}
