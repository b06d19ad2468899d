/** A stranger's HTML keeps its tables and styles, since it is only ever shown in a sandbox of its own. */
import { buffer } from "node:stream/consumers";
import rehypeSanitize, { defaultSchema, type Options } from "rehype-sanitize";
import { z } from "zod";
import { isPicture } from "~/platform/files/kinds";
import { flag, id } from "~/platform/input/fields.server";
import { notFound } from "~/platform/refusal";
import { elementsOf, parseHtml, sourceOf, toHtml } from "~/platform/rich-text/tree.server";
import { attachmentsOf, define, findOwnMail } from "./records.server";

const unwanted = ["input", "picture", "source"];
const presentation =
  "align bgColor border cellPadding cellSpacing className colSpan color dir face height lang rowSpan size style title vAlign width";

const allowed: Options = {
  tagNames: [
    ...(defaultSchema.tagNames ?? []).filter((name) => !unwanted.includes(name)),
    ...["caption", "center", "col", "colgroup", "font", "small", "style", "u"],
  ],
  attributes: { "*": presentation.split(" "), a: ["href"], img: ["src", "alt"] },
  required: { a: { target: "_blank", rel: "noopener noreferrer" }, img: { alt: "" } },
  protocols: { href: ["http", "https", "mailto", "tel"], src: ["http", "https", "cid", "data"] },
  // Inside SVG or MathML a style's text is decoded, and could close its own tag once written out again.
  strip: ["script", "title", "svg", "math", "iframe", "noscript", "template", "textarea", "select"],
};

export function sanitizeMail(html: string): string {
  const tree = rehypeSanitize(allowed)(parseHtml(html));
  // An address with no protocol would lead into this site.
  for (const { properties } of elementsOf(tree, "a"))
    if (!URL.canParse(String(properties.href))) delete properties.href;
  for (const { properties } of elementsOf(tree, "img"))
    if (!URL.canParse(String(properties.src))) delete properties.src;
  return toHtml(tree);
}

export const hasRemoteImages = (sanitized: string): boolean =>
  /(?:src="|url\([^)]{0,8})https?:/i.test(sanitized);

const pageStart = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<style>body{margin:16px;background:#fff;color:#111827;font:14px/1.5 system-ui,sans-serif;overflow-wrap:break-word}img{max-width:100%;height:auto}</style>`;

/** A whole document and its policy. Attached pictures go inside it, as a sandbox asks for nothing with cookies. */
export const getMailBody = define({
  input: z.object({ mailboxMailId: id, images: flag }),
  async run(context, { mailboxMailId: mailId, images }) {
    const { html } = await findOwnMail(context, mailId);
    if (html === null) throw notFound();
    const attachments = await attachmentsOf(context.db, mailId);
    const tree = parseHtml(html);
    // One picture named a thousand times must not become a thousand copies.
    let room = 25_000_000;

    for (const picture of elementsOf(tree, "img")) {
      const source = sourceOf(picture);
      const file = attachments.find(({ contentId }) => contentId && source === `cid:${contentId}`)?.file;
      if (file && isPicture(file.sniffedType) && (room -= file.size) >= 0) {
        const bytes = await buffer(await context.files.read(file.storageKey));
        picture.properties.src = `data:${file.sniffedType};base64,${bytes.toString("base64")}`;
      } else if (images && /^https?:/.test(source))
        picture.properties.src = source.replace(/^http:/, "https:");
      else if (!source.startsWith("data:")) delete picture.properties.src;
    }

    const policy = [
      "sandbox allow-popups allow-popups-to-escape-sandbox",
      "default-src 'none'",
      "style-src 'unsafe-inline'",
      images ? "img-src data: https:" : "img-src data:",
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'self'",
    ];
    return { document: pageStart + toHtml(tree), policy: policy.join("; ") };
  },
});
