import { pipeline, Readable, type TransformCallback } from "node:stream";
import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import type { MadeDownload } from "../files/views.server";
import { safeName } from "../files/zip.server";
import { separators, spreadsheetFormats, type Separator } from "./formats";
import { guard } from "./guard";

export type Cell = string | number | null | undefined;
type Batches = AsyncIterable<Cell[][]>;

export const formatFields = {
  format: z.enum(spreadsheetFormats).default("csv"),
  separator: z
    .enum(["comma", "semicolon"])
    .default("comma")
    .describe("For CSV. With semicolons, numbers have a decimal comma"),
};
type Format = z.output<z.ZodObject<typeof formatFields>>;

async function* toCsv(batches: Batches, separator: Separator): AsyncIterable<string> {
  const number = (value: number): string => String(value).replace(".", separator === "comma" ? "." : ",");
  // Without the mark, Excel reads UTF-8 as Windows-1252.
  yield "\ufeff";
  for await (const rows of batches) {
    yield stringify(rows, {
      delimiter: separators[separator],
      record_delimiter: "\r\n",
      quoted_match: /^'|[,;\t\r\n]/,
      cast: { string: guard, number },
    });
  }
}

/** The library's escaping is slow, and would drop emoji, so it is given only what XML cannot hold as it is. */
const unfitForXml = /[&<>\p{Cc}\p{Cs}\ufffe\uffff]/gu;
/** Excel reads `_x000D_` as a character, unless its first underscore is itself written so. */
const excelEscape = /_(?=x[0-9a-f]{4}_)/gi;

/** Its text cells are typed as text, so they need no guard. */
async function* toWorkbook(batches: Batches): AsyncIterable<Uint8Array> {
  const [{ default: WorkbookStream }, { getCellId, sanitize }] = await Promise.all([
    import("xlsx-write-stream"),
    import("xlsx-write-stream/dist/utils.js"),
  ]);
  function toXml(cell: Cell, place: string): string {
    if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
    if (!cell) return "";
    const text = cell.replace(unfitForXml, sanitize).replace(excelEscape, "_x005F_");
    return `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
  }

  const workbook = new WorkbookStream();
  let rowIndex = 0;
  // Left alone, the library hands zlib one row at a time, which takes longer than all its other work.
  workbook.rowTransform._transform = (rows: Cell[][], _encoding, done: TransformCallback) => {
    const written = rows.map((row) => {
      const cells = row.map((cell, column) => toXml(cell, getCellId(rowIndex, column)));
      return `<row r="${++rowIndex}">${cells.join("")}</row>`;
    });
    done(null, written.join(""));
  };
  // A failure destroys the last stream, and so reaches whoever reads it.
  yield* pipeline(Readable.from(batches), workbook, () => undefined);
}

/** Batches are asked for one at a time, as the file is sent. The first row is the header. */
export function makeSpreadsheet(name: string, batches: Batches, { format, separator }: Format): MadeDownload {
  const fileName = `${safeName(name)}.${format}`;
  if (format === "csv")
    return { name: fileName, contentType: "text/csv; charset=utf-8", content: toCsv(batches, separator) };
  return {
    name: fileName,
    contentType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    content: toWorkbook(batches),
  };
}
