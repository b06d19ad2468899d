/** What a PDF is made of. Sizes are in points, and colours are `#rrggbb`. */

export interface Style {
  size?: number;
  family?: "sans" | "serif" | "monospace";
  isBold?: boolean;
  isItalic?: boolean;
  isUnderlined?: boolean;
  isStruck?: boolean;
  script?: "sub" | "super";
  color?: string;
  background?: string;
  link?: string;
}

export type Span = Style & { text: string };

export type Align = "left" | "center" | "right" | "justify";

interface Placement {
  align?: Align;
  indent?: number;
  /** Its indent, marker and rule are then on the right. */
  isRightToLeft?: boolean;
}

export interface Paragraph extends Placement {
  kind: "paragraph";
  spans: Span[];
  /** A bullet or a number, which hangs in the indent. */
  marker?: string;
  frame?: "quote" | "code";
  spaceBefore?: number;
  spaceAfter?: number;
  /** It never ends a page. */
  isHeading?: boolean;
}

export interface Picture extends Placement {
  kind: "picture";
  /** In any format that sharp reads. */
  bytes: Buffer;
}

export interface Column {
  title?: string;
  /** Its share of the width, against the other columns'. */
  share: number;
  align?: Align;
}

export type Cell = string | Span;

export interface Table {
  kind: "table";
  columns: Column[];
  rows: Cell[][];
  /** Rows under the last rule, such as totals. */
  foot?: Cell[][];
}

/** Blocks that share a page, if one can hold them. */
export interface Group {
  kind: "group";
  blocks: (Paragraph | Table)[];
}

export type Block = Paragraph | Picture | Table | Group;

export const colors = { text: "#111827", muted: "#566073", rule: "#d5d9e1", shade: "#eff1f5" };

export const bodySize = 10;

const headingSizes = [18, 13, 11.5, 10.5, 10, 9];

/** What makes a paragraph a heading of that level, from 1 to 6. */
export function headingLook(level: number) {
  const size = headingSizes[level - 1] ?? bodySize;
  return {
    style: { size, isBold: true },
    layout: { isHeading: true, spaceBefore: size * 0.8, spaceAfter: 4 },
  };
}

export function heading(text: string, level = 2): Paragraph {
  const { style, layout } = headingLook(level);
  return { kind: "paragraph", spans: [{ text, ...style }], ...layout };
}

export const paragraph = (text: string, style: Style = {}): Paragraph => ({
  kind: "paragraph",
  spans: [{ text, ...style }],
});

export const smallPrint = (text: string): Paragraph => paragraph(text, { size: 8.5, color: colors.muted });

export const bold = (text: string): Span => ({ text, isBold: true });

export const table = (content: Omit<Table, "kind">): Table => ({ kind: "table", ...content });

/** Ends a text with a table that must not be alone on a page: the last paragraph and its heading go with it. */
export function closeWith(text: Block[], closing: Table): Block[] {
  const [before, last] = [text.at(-2), text.at(-1)];
  if (last?.kind !== "paragraph") return [...text, closing];
  const tail = before?.kind === "paragraph" && before.isHeading ? [before, last] : [last];
  return [...text.slice(0, -tail.length), { kind: "group", blocks: [...tail, closing] }];
}

/** Labels beside their values. One with no value is left out. */
export const facts = (pairs: [label: string, value: Cell | null | undefined][]): Table =>
  table({
    columns: [{ share: 3 }, { share: 8 }],
    rows: pairs.flatMap(([label, value]) => (value ? [[{ text: label, color: colors.muted }, value]] : [])),
  });
