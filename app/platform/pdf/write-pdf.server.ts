import { buffer } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { files } from "~db/schema/files";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import type { Firm } from "../firm.server";
import type { Services } from "../runtime.server";
import { colors, paragraph, smallPrint, type Block } from "./blocks";
import { breakLines, drawLine } from "./lines.server";
import { margin, Sheet, toJpeg } from "./sheet.server";

type Writer = Pick<Services, "db" | "files" | "now"> & { firm: Firm };

interface Paper {
  /** Names the document to a PDF reader, and at the foot of each page. */
  title: string;
  language: Language;
  blocks: Block[];
}

/** A document on the firm's letterhead, with numbered pages. Nothing in it is fetched from the network. */
export async function writePdf(writer: Writer, { title, language, blocks }: Paper): Promise<Buffer> {
  const { default: PdfDocument } = await import("pdfkit");
  const pdf = new PdfDocument({
    size: "LETTER",
    margin: 0,
    bufferPages: true,
    lang: language,
    displayTitle: true,
    info: { Title: title, Author: writer.firm.companyName, CreationDate: writer.now() },
  });
  const sheet = new Sheet(pdf);

  await drawLetterhead(pdf, sheet, writer, language);
  for (const block of blocks) {
    if (block.kind === "paragraph") sheet.paragraph(block);
    else if (block.kind === "table") sheet.table(block);
    else if (block.kind === "group") sheet.group(block);
    else await sheet.picture(block);
  }
  numberPages(pdf, sheet.width, title);

  pdf.end();
  return buffer(pdf);
}

async function drawLetterhead(pdf: PDFKit.PDFDocument, sheet: Sheet, writer: Writer, language: Language) {
  const { companyName, taxId, publicAddress, publicEmail, publicPhone, logoId } = writer.firm;
  const [logo] = logoId ? await writer.db.select().from(files).where(eq(files.id, logoId)) : [];
  if (logo) {
    const { data } = await toJpeg(await buffer(await writer.files.read(logo.storageKey)));
    pdf.image(data, margin, margin, { fit: [36, 36], align: "center", valign: "center" });
  }

  const indent = logo ? 46 : 0;
  const taxLine = taxId && `${translators[language].t("products:taxId")} ${taxId}`;
  const details = [taxLine, publicAddress?.replaceAll("\n", ", "), publicPhone, publicEmail].filter(Boolean);
  sheet.paragraph({ ...paragraph(companyName, { size: 13, isBold: true }), indent, spaceAfter: 0 });
  sheet.paragraph({ ...smallPrint(details.join("  ·  ")), indent, spaceAfter: 10 });
  sheet.rule();
  sheet.y += 6;
}

function numberPages(pdf: PDFKit.PDFDocument, width: number, title: string): void {
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    const area = { x: margin, y: pdf.page.height - margin + 16, width };
    for (const [text, align] of [
      [title, "left"],
      [`${page + 1} / ${count}`, "right"],
    ] as const) {
      const [line] = breakLines(pdf, [{ text, size: 8, color: colors.muted }], width - margin);
      if (line) drawLine(pdf, line, area, align);
    }
  }
}
