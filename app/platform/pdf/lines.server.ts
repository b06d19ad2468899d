/** Sets mixed styles in lines. PDFKit can continue a line in another style, but not also align it. */
import { bodySize, colors, type Align, type Span } from "./blocks";
import { fontOf } from "./fonts.server";

type Pdf = PDFKit.PDFDocument;

/** A word or a part of one, with the spaces that follow it. */
type Piece = Span & { width: number; inkWidth: number };

export interface Line {
  pieces: Piece[];
  size: number;
  height: number;
  /** The end of a paragraph is not justified. */
  isLast: boolean;
}

interface Area {
  x: number;
  y: number;
  width: number;
}

/** No font here has them, and a name that came from a phone often does. They would print as boxes. */
const emoji = /\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F|\uFE0F|\u20E3|\u200D/gu;

const sizeOf = ({ size = bodySize, script }: Span): number => (script ? size * 0.7 : size);

const widthOf = (pieces: Piece[]): number =>
  pieces.reduce((total, piece) => total + (piece === pieces.at(-1) ? piece.inkWidth : piece.width), 0);

function measure(pdf: Pdf, span: Span): Piece {
  pdf.font(fontOf(span)).fontSize(sizeOf(span));
  return { ...span, width: pdf.widthOfString(span.text), inkWidth: pdf.widthOfString(span.text.trimEnd()) };
}

/** The runs that stay on one line. A word may change style halfway, and one too long for a line comes apart. */
function* wordsOf(pdf: Pdf, spans: Span[], width: number): Iterable<Piece[] | "break"> {
  let word: Piece[] = [];
  function* finish(): Iterable<Piece[]> {
    if (widthOf(word) <= width) yield word;
    else for (const piece of word) for (const text of piece.text) yield [measure(pdf, { ...piece, text })];
    word = [];
  }

  for (const span of spans) {
    const plain = span.text.normalize().replace(emoji, "").replaceAll("\t", "    ");
    for (const text of plain.match(/\n|[^ \n]+ *| +/g) ?? []) {
      if (text !== "\n") word.push(measure(pdf, { ...span, text }));
      if (/[ \n]$/.test(text)) yield* finish();
      if (text === "\n") yield "break";
    }
  }
  yield* finish();
}

export function breakLines(pdf: Pdf, spans: Span[], width: number): Line[] {
  const lines: Line[] = [];
  let pieces: Piece[] = [];
  function finish(isLast: boolean): void {
    const size = Math.max(0, ...pieces.map((piece) => piece.size ?? bodySize)) || bodySize;
    lines.push({ pieces, size, height: size * 1.4, isLast });
    pieces = [];
  }

  for (const word of wordsOf(pdf, spans, width)) {
    if (word === "break") finish(true);
    else if (pieces.length > 0 && widthOf([...pieces, ...word]) > width) finish(false);
    if (word !== "break") pieces.push(...word);
  }
  finish(true);
  return lines;
}

export function drawLine(pdf: Pdf, line: Line, area: Area, align: Align = "left"): void {
  const { pieces } = line;
  const spare = area.width - widthOf(pieces);
  const gaps = pieces.slice(0, -1).filter(({ text }) => text.endsWith(" "));
  const stretch = align === "justify" && !line.isLast ? spare / gaps.length : 0;

  let x = area.x + { left: 0, justify: 0, center: spare / 2, right: spare }[align];
  for (const piece of pieces) {
    const width =
      piece === pieces.at(-1) ? piece.inkWidth : piece.width + (gaps.includes(piece) ? stretch : 0);
    drawPiece(pdf, piece, line, { x, y: area.y, width });
    x += width;
  }
}

function drawPiece(pdf: Pdf, piece: Piece, line: Line, { x, y, width }: Area): void {
  const { color = colors.text, background, script, link } = piece;
  const size = sizeOf(piece);
  const baseline = y + line.size * 1.06 + (script ? size * { sub: 0.25, super: -0.5 }[script] : 0);
  const rule = (offset: number) => pdf.rect(x, baseline + size * offset, width, size / 16).fill(color);

  if (background) pdf.rect(x, baseline - size * 1.06, width + 0.2, size * 1.4).fill(background);
  pdf.font(fontOf(piece)).fontSize(size).fillColor(color);
  pdf.text(piece.text, x, baseline, { lineBreak: false, baseline: "alphabetic" });
  if (piece.isUnderlined) rule(0.13);
  if (piece.isStruck) rule(-0.32);
  if (link) pdf.link(x, y, width, line.height, link);
}
