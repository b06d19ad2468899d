import { randomBytes } from "node:crypto";
import { PDFDocument } from "pdf-lib";
import sharp from "sharp";

/** A JPEG as a phone saves it: lying on its side, with EXIF to say so. */
export function makePhoto({ width = 120, height = 80 } = {}) {
  const grain = sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });
  return grain.withMetadata({ orientation: 6 }).jpeg().toBuffer();
}

export async function makePdf(text = "Certificado laboral") {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText(text, { x: 50, y: 700 });
  return Buffer.from(await pdf.save());
}
