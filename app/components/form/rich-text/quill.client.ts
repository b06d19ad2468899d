import Quill from "quill";
import { highlights, namesOf, playerReferrerPolicy, textColors } from "~/platform/rich-text/formats";

const { ClassAttributor, Scope } = Quill.import("parchment");
const QuillVideo = Quill.import("formats/video") as typeof import("quill/formats/video").default;

class Video extends QuillVideo {
  static override create(address: string) {
    const player = super.create(address);
    player.setAttribute("title", "YouTube");
    player.setAttribute("referrerpolicy", playerReferrerPolicy);
    return player;
  }

  /** Quill would give it out as a bare link. */
  override html(): string {
    return this.domNode.outerHTML;
  }
}

const byClass = (format: string, prefix: string, whitelist: string[]) =>
  new ClassAttributor(format, prefix, { scope: Scope.INLINE, whitelist });

Quill.register(
  {
    "formats/video": Video,
    "formats/color": byClass("color", "ql-color", namesOf(textColors)),
    "formats/background": byClass("background", "ql-bg", namesOf(highlights)),
  },
  true,
);

const formats = `bold italic underline strike blockquote code code-block header list indent link image video
  color background font align size script direction`.split(/\s+/);

/** Tab must move on to the next control. The toolbar indents. */
const tabBindings = ["tab", "remove tab", "indent", "outdent", "indent code-block", "outdent code-block"];

export function startQuill(element: HTMLElement, html: string): Quill {
  const quill: Quill = new Quill(element, {
    formats,
    modules: {
      keyboard: {
        bindings: Object.fromEntries([...tabBindings, "list autofill"].map((name) => [name, null])),
      },
      uploader: { handler: (_range: unknown, files: File[]) => void insertPictures(quill, files) },
    },
  });
  quill.setContents(quill.clipboard.convert({ html }), "silent");
  quill.history.clear();
  return quill;
}

export function readHtml(quill: Quill): string {
  // Quill writes every space as one that never breaks.
  const { body } = new DOMParser().parseFromString(
    quill.getSemanticHTML().replaceAll("&nbsp;", " "),
    "text/html",
  );

  // It also drops the alignment and direction of list items, and adds empty ones where a level is skipped.
  const hasOwnText = (item: Element): boolean =>
    [...item.childNodes].some((node) => !/^[OU]L$/.test(node.nodeName) && node.textContent);
  const shown = [...quill.root.querySelectorAll("li")].filter(hasOwnText);
  for (const [index, item] of [...body.querySelectorAll("li")].filter(hasOwnText).entries())
    item.classList.add(
      ...[...(shown[index]?.classList ?? [])].filter((name) => !name.startsWith("ql-indent")),
    );

  return body.innerHTML;
}

export function insertEmbed(quill: Quill, kind: "image" | "video", address: string, alt?: string): void {
  const { index } = quill.getSelection(true);
  quill.insertEmbed(index, kind, address, "user");
  if (alt) quill.formatText(index, 1, "alt", alt, "user");
  quill.setSelection(index + 1);
}

export function insertText(quill: Quill, text: string, format: Record<string, unknown> = {}): void {
  const { index, length } = quill.getSelection(true);
  quill.deleteText(index, length, "user");
  quill.insertText(index, text, format, "user");
  quill.setSelection(index + text.length);
}

const longestSide = 900;

/** A picture is held in the text itself, so it is made small first. */
export async function insertPictures(quill: Quill, files: File[]): Promise<void> {
  for (const file of files) {
    const picture = await createImageBitmap(file);
    const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
    const canvas = Object.assign(document.createElement("canvas"), {
      width: Math.ceil(picture.width * scale),
      height: Math.ceil(picture.height * scale),
    });
    canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    insertEmbed(quill, "image", canvas.toDataURL("image/webp", 0.8), file.name.replace(/\.\w+$/, ""));
  }
}
