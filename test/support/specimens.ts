import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { PDFDocument } from "pdf-lib";
import PdfKit from "pdfkit";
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

/** Stored on its side, red on the left and blue on the right, with where it was taken. */
export function makeSidewaysPhoto() {
  const halves = `<rect width="64" height="64" fill="red"/><rect x="64" width="64" height="64" fill="blue"/>`;
  return sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="128" height="64">${halves}</svg>`))
    .withExif({ IFD0: { Make: "Telefono" }, IFD3: { GPSLatitudeRef: "N", GPSLatitude: "4/1 36/1 0/1" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

export function makeProtectedPdf() {
  const pdf = new PdfKit({ userPassword: "1020304050" });
  pdf.text("Extracto").end();
  return buffer(pdf);
}
