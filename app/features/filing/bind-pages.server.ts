/** Makes one PDF of a document's files, within the size that the authority takes. */
import { buffer } from "node:stream/consumers";
import type { PDFDocument } from "pdf-lib";
import type { Sharp } from "sharp";
import type { files } from "~db/schema/files";
import { isPdf } from "~/platform/files/kinds";
import { openPhoto } from "~/platform/files/photos.server";
import type { FileStore } from "~/platform/files/store.server";

type Page = PDFDocument | Sharp;

/** From the best to the last at which print can still be read. */
const qualities = [
  { side: 3000, quality: 85 },
  { side: 2400, quality: 75 },
  { side: 2000, quality: 65 },
  { side: 1600, quality: 55 },
  { side: 1200, quality: 45 },
];

/** US Letter's long side, in points. */
const longSide = 792;

async function bind(pages: Page[], { side, quality }: (typeof qualities)[number]): Promise<Uint8Array> {
  const { PDFDocument } = await import("pdf-lib");
  const bound = await PDFDocument.create();
  for (const page of pages) {
    if (page instanceof PDFDocument) {
      for (const copy of await bound.copyPages(page, page.getPageIndices())) bound.addPage(copy);
      continue;
    }
    const jpeg = await page
      .clone()
      .resize(side, side, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "#ffffff" })
      .jpeg({ quality })
      .toBuffer();
    // pdf-lib reads from the start of the memory behind a Buffer, which Node may share among several.
    const photo = await bound.embedJpg(Uint8Array.from(jpeg));
    const size = photo.scaleToFit(longSide, longSide);
    bound.addPage([size.width, size.height]).drawImage(photo, size);
  }
  return bound.save();
}

/** A PDF that stands alone is left byte for byte, which keeps its signatures. It throws for a file that will not open. */
export async function bindPages(store: FileStore, stored: (typeof files.$inferSelect)[], limit: number) {
  const read = async ({ storageKey }: { storageKey: string }) => buffer(await store.read(storageKey));
  const [first] = stored;
  if (first && stored.length === 1 && isPdf(first.sniffedType)) return read(first);

  const { PDFDocument } = await import("pdf-lib");
  const pages: Page[] = [];
  for (const file of stored)
    pages.push(
      isPdf(file.sniffedType) ? await PDFDocument.load(await read(file)) : await openPhoto(store, file),
    );

  let bound: Uint8Array = new Uint8Array();
  for (const quality of qualities) {
    bound = await bind(pages, quality);
    if (bound.length <= limit) break;
  }
  return bound;
}
