import { PDFDocument, rgb, StandardFonts } from "pdf-lib";
import sharp from "sharp";
import type { FileStore } from "~/platform/files/store.server";
import { receiveUpload, type Upload } from "~/platform/files/upload.server";

const disclaimer = "Documento ficticio de la demostración";

/** A drawing of an identity card. Its texts come from the demo's own lists, so they need no escaping. */
export async function drawCard(files: FileStore, title: string, holder: string): Promise<Upload> {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="660" font-family="sans-serif">
    <rect width="1000" height="660" fill="#8a7763"/>
    <rect x="50" y="50" width="900" height="560" rx="24" fill="#f3efe2"/>
    <text x="100" y="135" font-size="42" font-weight="bold" fill="#23395b">${title}</text>
    <rect x="100" y="180" width="230" height="290" rx="10" fill="#cfd8e3"/>
    <circle cx="215" cy="290" r="60" fill="#8fa1b8"/>
    <path d="M120 470a95 105 0 0 1 190 0z" fill="#8fa1b8"/>
    <text x="370" y="225" font-size="32" fill="#1f2937">${holder}</text>
    <path d="M370 290h420M370 350h300M370 410h360" stroke="#d3ccb6" stroke-width="18"/>
    <text x="100" y="555" font-size="26" fill="#9a3412">${disclaimer}</text>
  </svg>`;
  return receiveUpload(files, `${title}.jpg`, await sharp(Buffer.from(drawing)).jpeg().toBuffer());
}

export async function writeLetter(files: FileStore, title: string, holder: string): Promise<Upload> {
  const letter = await PDFDocument.create();
  const page = letter.addPage();
  page.setFont(await letter.embedFont(StandardFonts.Helvetica));
  page.drawText(title, { x: 60, y: 750, size: 22 });
  page.drawText(holder, { x: 60, y: 715, size: 14 });
  for (let y = 660; y > 420; y -= 24)
    page.drawRectangle({ x: 60, y, width: 470, height: 8, color: rgb(0.9, 0.9, 0.9) });
  page.drawText(disclaimer, { x: 60, y: 380, size: 12, color: rgb(0.6, 0.2, 0.07) });
  return receiveUpload(files, `${title}.pdf`, await letter.save());
}
