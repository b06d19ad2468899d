import { extractText } from "unpdf";

// PDF.js extends this global, which Node has only from version 22.
globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };

/** The text of each page, with every run of spaces as one. */
export async function readPdf(bytes) {
  const { text } = await extractText(new Uint8Array(bytes));
  return text.map((page) => page.replace(/\s+/g, " ").trim());
}
