import {
  colors,
  type Align,
  type Cell,
  type Group,
  type Paragraph,
  type Picture,
  type Table,
} from "./blocks";
import { breakLines, drawLine, type Line } from "./lines.server";

export const margin = 54;
const cellPadding = { x: 6, y: 3 };
const paragraphGap = 6;
const framePadding = 10;
const pointsInPixel = 0.75;

/** Lays blocks down the pages of a PDF, turning to a new one when it must. */
export class Sheet {
  y = margin;
  readonly width: number;
  private readonly bottom: number;

  constructor(private readonly pdf: PDFKit.PDFDocument) {
    this.width = pdf.page.width - 2 * margin;
    this.bottom = pdf.page.height - margin;
  }

  paragraph(block: Paragraph): void {
    const { pdf } = this;
    const { frame, marker, isRightToLeft, spaceBefore = 0, spaceAfter = paragraphGap } = block;
    const { x, width, align } = this.place(block);
    const padding = frame ? framePadding : 0;
    const lines = breakLines(pdf, block.spans, width - 2 * padding);

    this.y += spaceBefore;
    if (block.isHeading) this.makeRoom(80);
    for (const line of lines) {
      this.makeRoom(line.height);
      const { y } = this;
      if (frame === "code") pdf.rect(x, y, width, line.height + 0.2).fill(colors.shade);
      if (frame === "quote")
        pdf.rect(isRightToLeft ? x + width - 2 : x, y, 2, line.height + 0.2).fill(colors.rule);
      if (marker && line === lines[0]) {
        const [hanging] = breakLines(pdf, [{ text: marker }], width) as [Line];
        const area = { x: isRightToLeft ? x + width + 5 : x - width - 5, y, width };
        drawLine(pdf, { ...hanging, size: line.size }, area, isRightToLeft ? "left" : "right");
      }
      drawLine(pdf, line, { x: x + padding, y, width: width - 2 * padding }, align);
      this.y += line.height;
    }
    this.y += spaceAfter;
  }

  async picture(block: Picture): Promise<void> {
    const { x, width, align } = this.place(block);
    const { data, info } = await toJpeg(block.bytes);
    const scale = Math.min(pointsInPixel, width / info.width, (this.bottom - margin) / info.height);
    const spare = width - info.width * scale;

    this.makeRoom(info.height * scale);
    this.pdf.image(data, x + { left: 0, justify: 0, center: spare / 2, right: spare }[align], this.y, {
      scale,
    });
    this.y += info.height * scale + 6;
  }

  /** Its head is repeated on each page. */
  table({ columns, rows, foot = [] }: Table): void {
    const widths = this.widthsOf(columns);
    const head = columns.map(({ title = "" }) => ({
      text: title,
      size: 8.5,
      isBold: true,
      color: colors.muted,
    }));
    const breakRow = (row: Cell[]): Line[][] => this.breakRow(row, widths);
    const drawHead = (): void => {
      if (!head.some(({ text }) => text)) return;
      const cells = breakRow(head);
      this.pdf.rect(margin, this.y, this.width, heightOf(cells)).fill(colors.shade);
      this.row(cells, widths, columns);
    };

    this.makeRoom(50);
    drawHead();
    for (const cells of rows.map(breakRow)) {
      if (this.makeRoom(heightOf(cells))) drawHead();
      this.row(cells, widths, columns);
      this.rule();
    }

    const footRows = foot.map(breakRow);
    this.makeRoom(footRows.reduce((total, cells) => total + heightOf(cells), 0));
    for (const cells of footRows) this.row(cells, widths, columns);
    this.y += 10;
  }

  group({ blocks }: Group): void {
    const height = blocks.reduce((total, block) => total + this.measure(block), 0);
    if (height <= this.bottom - margin) this.makeRoom(height);
    for (const block of blocks) {
      if (block.kind === "paragraph") this.paragraph(block);
      else this.table(block);
    }
  }

  rule(): void {
    this.pdf.rect(margin, this.y, this.width, 0.5).fill(colors.rule);
  }

  private measure(block: Paragraph | Table): number {
    if (block.kind === "table") {
      const { columns, rows, foot = [] } = block;
      const head = columns.some(({ title }) => title) ? [columns.map(({ title = "" }) => title)] : [];
      const widths = this.widthsOf(columns);
      return [...head, ...rows, ...foot].reduce(
        (total, row) => total + heightOf(this.breakRow(row, widths)),
        0,
      );
    }
    const { spans, frame, spaceBefore = 0, spaceAfter = paragraphGap } = block;
    const lines = breakLines(this.pdf, spans, this.place(block).width - (frame ? 2 * framePadding : 0));
    return lines.reduce((total, { height }) => total + height, spaceBefore + spaceAfter);
  }

  private widthsOf(columns: Table["columns"]): number[] {
    const shares = columns.reduce((total, { share }) => total + share, 0);
    return columns.map(({ share }) => (share / shares) * this.width);
  }

  private breakRow(row: Cell[], widths: number[]): Line[][] {
    return row.map((cell, index) =>
      breakLines(
        this.pdf,
        [typeof cell === "string" ? { text: cell } : cell],
        (widths[index] ?? 0) - 2 * cellPadding.x,
      ),
    );
  }

  /** Line by line, so that a row taller than a page goes on over the next. */
  private row(cells: Line[][], widths: number[], columns: { align?: Align }[]): void {
    this.y += cellPadding.y;
    for (const [depth, height] of lineHeightsOf(cells).entries()) {
      this.makeRoom(height);
      let x = margin;
      for (const [index, width] of widths.entries()) {
        const line = cells[index]?.[depth];
        const area = { x: x + cellPadding.x, y: this.y, width: width - 2 * cellPadding.x };
        if (line) drawLine(this.pdf, line, area, columns[index]?.align);
        x += width;
      }
      this.y += height;
    }
    this.y += cellPadding.y;
  }

  private place({ indent: wanted = 0, isRightToLeft, align }: Paragraph | Picture) {
    const indent = Math.min(wanted, this.width / 2);
    return {
      x: margin + (isRightToLeft ? 0 : indent),
      width: this.width - indent,
      align: align ?? (isRightToLeft ? "right" : "left"),
    };
  }

  /** Answers whether it turned the page. */
  private makeRoom(height: number): boolean {
    if (this.y + height <= this.bottom || this.y === margin) return false;
    this.pdf.addPage();
    this.y = margin;
    return true;
  }
}

const lineHeightsOf = (cells: Line[][]): number[] =>
  Array.from({ length: Math.max(...cells.map((lines) => lines.length)) }, (_unused, depth) =>
    Math.max(...cells.map((lines) => lines[depth]?.height ?? 0)),
  );

const heightOf = (cells: Line[][]): number =>
  lineHeightsOf(cells).reduce((total, height) => total + height, 2 * cellPadding.y);

/** A PDF holds a JPEG as it is, so PDFKit never has to decode what a user sent. */
export async function toJpeg(bytes: Buffer) {
  const { default: sharp } = await import("sharp");
  return sharp(bytes)
    .autoOrient()
    .resize(1600, 1600, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "#ffffff" })
    .jpeg({ quality: 90, chromaSubsampling: "4:4:4" })
    .toBuffer({ resolveWithObject: true });
}
