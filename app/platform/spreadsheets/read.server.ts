import { Readable } from "node:stream";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { parse, type Options } from "csv-parse";
import { runInThread } from "../thread.server";
import { unguard } from "./guard";
import threadSource from "./workbook-thread.cjs?raw";

/** Every row, the empty ones too, so that a row's place is the number that a spreadsheet shows beside it. */
export type Grid = string[][];

type WorkbookCell = string | number | boolean | Date | null;

interface Sheet {
  sheet: string;
  data: WorkbookCell[][];
}

const chunkBytes = 64 * 1024;

const invisible = /(?!\s)\p{Cc}|[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu;
/** How some programs keep a spreadsheet from reading text as a number. */
const textFormula = /^="([^"]*)"$/;

const clean = (text: string): string =>
  unguard(text.replace(invisible, "").trim().replace(textFormula, "$1")).toWellFormed().normalize().trim();

/** A date cell has no time zone, and the library gives it as UTC. */
const toText = (cell: WorkbookCell): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : clean(String(cell ?? ""));

export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; grid: Grid }[]> {
  const sheets = await runInThread<Sheet[]>(threadSource, { bytes }, { megabytes: 1024 });
  return sheets.map(({ sheet, data }) => ({ name: sheet, grid: data.map((row) => row.map(toText)) }));
}

async function* inChunks(text: string): AsyncIterable<Buffer> {
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    yield bytes.subarray(start, start + chunkBytes);
    await yieldToOthers();
  }
}

export async function* readCsvRows(text: string, options: Options): AsyncIterable<string[]> {
  const parser = parse({
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    ...options,
  });
  for await (const row of Readable.from(inChunks(text)).pipe(parser)) yield (row as string[]).map(clean);
}
