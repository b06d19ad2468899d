import { buffer } from "node:stream/consumers";
import { CsvError } from "csv-parse";
import { decodeText } from "~/platform/files/decode.server";
import type { FileStore } from "~/platform/files/store.server";
import { limits } from "~/platform/limits";
import { log } from "~/platform/log.server";
import { Refusal, type Reason } from "~/platform/refusal";
import { readCsvRows, readWorkbook, type Grid } from "~/platform/spreadsheets/read.server";
import type { Plan } from "../plan";
import { countKnown } from "./headers.server";

export interface SourceRow {
  line: number;
  cells: string[];
}

export interface SourceTable {
  sheets: string[];
  sheet: string | null;
  header: string[];
  rows: SourceRow[];
}

interface SourceFile {
  name: string;
  sniffedType: string;
  storageKey: string;
}

export type Reading = Partial<Pick<Plan, "sheet" | "encoding">>;

const delimiters = [",", ";", "\t", "|"];
const rowsAboveHeader = 50;

const refuse = (code: Reason["code"], values: Reason["values"]): Refusal =>
  new Refusal(422, code, { values, fields: { file: { code, values } } });

/** Of the first rows, the one that names the most known columns. Whatever is above it is a title. */
function findHeader(grid: Grid): { index: number; known: number } {
  const counts = grid.slice(0, rowsAboveHeader).map(countKnown);
  const known = Math.max(0, ...counts);
  return { index: counts.indexOf(known), known };
}

/** The separator is the one under which the header makes most sense. */
async function findDelimiter(text: string): Promise<string> {
  const start = text.slice(0, 64 * 1024);
  const counts: number[] = [];
  for (const delimiter of delimiters) {
    const grid: Grid = [];
    for await (const row of readCsvRows(start, {
      delimiter,
      to: rowsAboveHeader,
      skip_records_with_error: true,
    }))
      grid.push(row);
    counts.push(findHeader(grid).known);
  }
  return delimiters[counts.indexOf(Math.max(...counts))] ?? ",";
}

async function readCsv(bytes: Uint8Array, encoding: Plan["encoding"]): Promise<Grid> {
  const text = await decodeText(bytes, encoding);
  const grid: Grid = [];
  let filled = 0;
  for await (const row of readCsvRows(text, { delimiter: await findDelimiter(text) })) {
    grid.push(row);
    if (row.some(Boolean) && ++filled > 2 * limits.importRows) break;
  }
  return grid;
}

async function readSheets(
  store: FileStore,
  { name, sniffedType, storageKey }: SourceFile,
  encoding: Plan["encoding"],
) {
  const bytes = await buffer(await store.read(storageKey));
  if (bytes.length === 0) throw refuse("input.emptyFile", { name });
  if (/x-cfb|opendocument/.test(sniffedType)) throw refuse("imports.otherFormat", { name });
  if (/^image|pdf$/.test(sniffedType)) throw refuse("imports.unreadable", { name });
  try {
    const isWorkbook = /zip|officedocument|ms-excel/.test(sniffedType);
    return isWorkbook ? await readWorkbook(bytes) : [{ name: null, grid: await readCsv(bytes, encoding) }];
  } catch (error) {
    if (error instanceof CsvError) throw refuse("imports.openQuote", { line: Number(error.records) + 1 });
    log.warn({ error }, "A spreadsheet could not be read.");
    throw refuse("imports.unreadable", { name });
  }
}

/** The header and the rows under it, from the sheet that is named or else the likeliest. */
export async function readTable(
  store: FileStore,
  file: SourceFile,
  { sheet, encoding }: Reading,
): Promise<SourceTable> {
  const usable = (await readSheets(store, file, encoding))
    .map((each) => ({ ...each, ...findHeader(each.grid) }))
    .filter(({ known }) => known > 0);
  const [likeliest] = usable.toSorted((one, other) => other.known - one.known);
  if (!likeliest) throw refuse("imports.noHeader", { name: file.name });
  const chosen = sheet ? usable.find(({ name }) => name === sheet) : likeliest;
  if (!chosen) throw refuse("imports.unknownSheet", { name: sheet ?? "" });

  const header = chosen.grid[chosen.index] ?? [];
  // Lists that were pasted together repeat their header, and some are ruled off with dashes.
  const isData = ({ line, cells }: SourceRow): boolean =>
    line > chosen.index + 1 &&
    cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)) &&
    header.some((name, index) => name !== cells[index]);
  const rows = chosen.grid.map((cells, index) => ({ line: index + 1, cells })).filter(isData);

  if (rows.length > limits.importRows) throw refuse("imports.tooManyRows", { limit: limits.importRows });
  if (header.length > limits.importColumns)
    throw refuse("imports.tooManyColumns", { limit: limits.importColumns });
  return { sheets: usable.flatMap(({ name }) => name ?? []), sheet: chosen.name, header, rows };
}
