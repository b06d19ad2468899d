import { once } from "node:events";
import { Readable } from "node:stream";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { parse, type Options } from "csv-parse";
import type { Encoding } from "./formats";
import { unguard } from "./guard";
import threadSource from "./unpack-thread.cjs?raw";

/** Every row, the empty ones too, so that a row's place is the number that a spreadsheet shows beside it. */
export type Grid = string[][];

type WorkbookCell = string | number | boolean | Date | null;

const threadMegabytes = 1024;
const chunkBytes = 64 * 1024;

async function unpack<Result>(order: {
  bytes: Uint8Array;
  isWorkbook: boolean;
  encoding?: Encoding | null;
}): Promise<Result> {
  const thread = new Worker(threadSource, {
    eval: true,
    workerData: { ...order, resolveFrom: import.meta.url },
    resourceLimits: { maxOldGenerationSizeMb: threadMegabytes },
  });
  try {
    const [result] = (await once(thread, "message")) as [Result];
    return result;
  } finally {
    await thread.terminate();
  }
}

export const decodeText = (bytes: Uint8Array, encoding?: Encoding | null): Promise<string> =>
  unpack({ bytes, isWorkbook: false, encoding });

const invisible = /(?!\s)\p{Cc}|[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu;
/** How some programs keep a spreadsheet from reading text as a number. */
const textFormula = /^="([^"]*)"$/;

const clean = (text: string): string =>
  unguard(text.replace(invisible, "").trim().replace(textFormula, "$1")).toWellFormed().normalize().trim();

/** A date cell has no time zone, and the library gives it as UTC. */
const toText = (cell: WorkbookCell): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : clean(String(cell ?? ""));

export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; grid: Grid }[]> {
  const sheets = await unpack<{ sheet: string; data: WorkbookCell[][] }[]>({ bytes, isWorkbook: true });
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
