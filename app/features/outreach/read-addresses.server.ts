/** Finds the emails and phones in what someone typed or loaded. */
import { buffer } from "node:stream/consumers";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { only } from "~db/client.server";
import type { Visit } from "~/access/operation.server";
import { formatPhone, parsePhone } from "~/features/contacts/phones.server";
import { decodeText } from "~/platform/files/decode.server";
import type { Upload } from "~/platform/files/upload.server";
import type { Firm } from "~/platform/firm.server";
import { email } from "~/platform/input/fields.server";
import { log } from "~/platform/log.server";
import { invalidField } from "~/platform/refusal";
import { readCsvRows, readWorkbook, type Grid } from "~/platform/spreadsheets/read.server";
import { compact, fold } from "~/platform/words";

export interface Address {
  matchKey: string;
  value: string;
}

export function readAddress(typed: string, firm: Firm): Address | null {
  if (typed.includes("@")) {
    const value = email.safeParse(typed).data;
    return value ? { matchKey: `email:${fold(value)}`, value } : null;
  }
  const phone = /\d/.test(typed) ? parsePhone(typed, firm) : null;
  return phone ? { matchKey: `phone:${compact(phone)}`, value: formatPhone(phone) } : null;
}

/** A cell may hold several, and an email may follow its owner's name. */
function readCell(cell: string, firm: Firm, takesPhones: boolean): Address[] {
  // A sentence's full stop, or the decimal that some programs add to a number.
  const read = (part: string) => readAddress(part.trim().replace(/\.0?$/, ""), firm);
  const whole = takesPhones && read(cell);
  if (whole) return [whole];
  const emails = cell.split(/[\s<>()[\],;:/|"]+/).filter((word) => word.includes("@"));
  const phones = takesPhones ? cell.split(/[,;:/|\n]|\s[-yo]\s/).filter((part) => !part.includes("@")) : [];
  return [...emails, ...phones].flatMap((part) => read(part) ?? []);
}

/** The one that the most lines have. A comma comes last, since names and notes hold them too. */
function findDelimiter(text: string): string {
  const lines = text.split(/[\r\n]+/, 50);
  const countLines = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length;
  return only(["\t", ";", "|", ","].sort((one, other) => countLines(other) - countLines(one)));
}

async function readGrids({ files }: Visit, { name, sniffedType, bytes }: Upload): Promise<Grid[]> {
  const unreadable = invalidField("file", "outreach.unreadable", { name });
  if (/^image|pdf$|x-cfb|opendocument/.test(sniffedType)) throw unreadable;
  const content = await buffer(await files.read(bytes.storageKey));
  try {
    if (/zip|officedocument|ms-excel/.test(sniffedType))
      return (await readWorkbook(content)).map(({ grid }) => grid);
    const grid: Grid = [];
    const text = await decodeText(content);
    for await (const row of readCsvRows(text, { delimiter: findDelimiter(text) })) grid.push(row);
    return [grid];
  } catch (error) {
    log.warn({ error }, "A spreadsheet could not be read.");
    throw unreadable;
  }
}

const isPhoneHeading = (cell: string): boolean =>
  /^[^@]*\b(tel|tele[fp]\w+|cel|fijo|celular\w*|phone|mobile|movil\w*|portable|whatsapp)\b[^@]*$/.test(
    fold(cell).replaceAll("_", " "),
  );

/** A document's number can pass for a phone, so once a heading names phones, other headings' columns give none. */
export async function readAddresses(visit: Visit, file: Upload) {
  const addresses: Address[] = [];
  let rowsWithNone = 0;
  for (const grid of await readGrids(visit, file)) {
    const headings = grid
      .slice(0, 20)
      .findLast((row) => row.some(isPhoneHeading) && !/\d{4}|@/.test(row.join()));
    const takesPhones = headings?.map((heading) => !heading || isPhoneHeading(heading));
    for (const [line, row] of grid.entries()) {
      if (line % 1000 === 0) await yieldToOthers();
      const read = row.flatMap((cell, column) => readCell(cell, visit.firm, takesPhones?.[column] ?? true));
      addresses.push(...read);
      if (read.length === 0 && /[@\d]/.test(row.join()) && row !== headings) rowsWithNone++;
    }
  }
  return { addresses, rowsWithNone };
}
