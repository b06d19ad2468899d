import { today, type Context } from "~/access/operation.server";
import {
  blankDetails,
  detailChanges,
  inStoredOrder,
  type ContactDetails,
} from "~/features/contacts/details.server";
import { anyText } from "~/platform/input/fields.server";
import { parseInput } from "~/platform/input/parse.server";
import { Refusal } from "~/platform/refusal";
import { compact } from "~/platform/words";
import type { ImportField, Plan } from "../plan";
import type { Remark } from "../remarks.server";
import { contradict, dayOrderIn, readBirthDate, type DayStyle } from "./birth-dates";
import { readDocumentKind, readGender, readLanguage, readNationality, readType } from "./choices.server";
import { loadFirmNames, type Opening } from "./firm-names.server";
import { readDocumentNumber, readPhones } from "./numbers.server";
import type { SourceRow } from "./read-table.server";
import { RowCells } from "./row-cells";
import { Unreadable } from "./unreadable";

/** What one row says. With any problem, the rest of it is not to be used. */
export interface Entry extends SourceRow {
  details: ContactDetails;
  /** It is a problem only if the contact turns out to be new. */
  ownerId: string | Unreadable;
  note: string;
  opening: Opening | null;
  problems: Remark[];
}

/** The same limits as a form has. */
const typedText = detailChanges
  .pick({
    lastName: true,
    emails: true,
    phones: true,
    documentNumber: true,
    address: true,
    city: true,
    tags: true,
  })
  .extend({ firstName: anyText(100).min(1), notes: anyText(10_000), fileNumber: anyText(60) });

const footer = /^(sub)?total(e?s)?\b/i;

/** Of three words or more, nothing says where the surnames begin, so the name stays in one piece. */
function splitName(name: string): [firstName: string, lastName: string] {
  const [, beforeComma, afterComma] = /^([^,]+?) ?, ?(?![js]r\.?$)([^,]+)$/i.exec(name) ?? [];
  if (beforeComma && afterComma) return [afterComma, beforeComma];
  const [first = "", second = "", ...others] = name.split(" ");
  return others.length > 0 ? [name, ""] : [first, second];
}

function readName(cells: RowCells): { firstName: string; lastName: string } {
  const words = (field: ImportField): string => cells.all(field).join(" ").replace(/\s+/g, " ");
  const [firstName, lastName, fullName] = [words("firstName"), words("lastName"), words("fullName")];
  if (firstName && (lastName || !fullName)) return { firstName, lastName };
  const [first, last] = splitName(fullName || lastName);
  return { firstName: first, lastName: last };
}

function splitEmails(text: string): string[] {
  const addresses = text.match(/[^\s;,|/<>:]+@[^\s;,|/<>]+/g) ?? [];
  return addresses.length > 1 || /<.+>|^mailto:/i.test(text) ? addresses : [text.replace(/[;,]$/, "")];
}

function checkText(cells: RowCells, typed: Record<string, unknown>) {
  try {
    return parseInput(typedText, typed);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const [field, { code, values }] of Object.entries(error.details.fields ?? {}))
      cells.accept(field as ImportField, new Unreadable(code, String(values?.value ?? ""), values));
    return null;
  }
}

function valuesUnder(wanted: ImportField, { columns }: Plan, rows: SourceRow[]): string[] {
  const index = columns.findIndex(({ field }) => field === wanted);
  return rows.flatMap(({ cells }) => cells[index]?.toLowerCase() ?? []);
}

/** Beside H for "hombre", M is "mujer". */
const meansWomanByM = (genders: string[]): boolean => genders.includes("h") && !genders.includes("f");

function findDayStyle({ firm }: Context, plan: Plan, rows: SourceRow[]): DayStyle {
  if (plan.dayOrder) return { order: plan.dayOrder };
  const order = dayOrderIn(firm.locale);
  return { order, isInDoubt: order !== null && contradict(valuesUnder("birthDate", plan, rows), order) };
}

export async function createRowReader(context: Context, plan: Plan, rows: SourceRow[]) {
  const { readOwner, readOpening } = await loadFirmNames(context);
  const day = today(context);
  const isMWoman = meansWomanByM(valuesUnder("gender", plan, rows));
  const dayStyle = findDayStyle(context, plan, rows);
  // A column headed "Cédula" or "Pasaporte" says what kind its numbers are.
  const numberHeader = plan.columns.find(({ field }) => field === "documentNumber")?.header ?? "";
  const headedKind = readDocumentKind(numberHeader);

  return function readRow(row: SourceRow): Entry {
    const cells = new RowCells(plan.columns, row.cells);
    const name = readName(cells);
    const phones = cells.all("phones").flatMap((text) => readPhones(text, context.firm));
    const documentNumber = cells.read("documentNumber", readDocumentNumber);
    const documentKind = cells.read("documentKind", readDocumentKind);
    const chosen = {
      type: cells.read("type", readType) ?? plan.type,
      birthDate: cells.read("birthDate", (text) => readBirthDate(text, dayStyle, day)),
      gender: cells.read("gender", (text) =>
        isMWoman && compact(text) === "m" ? "female" : readGender(text),
      ),
      nationality: cells.read("nationality", readNationality),
      language: cells.read("language", readLanguage),
      documentKind: documentNumber
        ? (documentKind ?? (typeof headedKind === "string" ? headedKind : null))
        : null,
    };
    const [owner, proceeding, step, fileNumber] = [
      cells.one("owner"),
      cells.one("proceeding"),
      cells.one("step"),
      cells.one("fileNumber"),
    ];
    const opening =
      proceeding || step || fileNumber
        ? cells.accept("proceeding", readOpening(proceeding, step, fileNumber))
        : null;

    const typed = checkText(cells, {
      ...name,
      emails: cells.all("emails").flatMap(splitEmails),
      phones: phones.flatMap((phone) => cells.accept("phones", phone) ?? []),
      documentNumber,
      address: cells.all("address").join(", "),
      city: cells.one("city"),
      tags: cells.all("tags").flatMap((text) => text.split(/[,;]/)),
      notes: cells.labelled("notes").join("\n"),
      fileNumber,
    });
    const { emails = [], phones: numbers = [], tags = [], notes = "" } = typed ?? {};
    if (footer.test(name.firstName) && emails.length + numbers.length === 0)
      cells.accept("firstName", new Unreadable("imports.footer", name.firstName));

    return {
      ...row,
      details: {
        ...blankDetails,
        ...chosen,
        firstName: name.firstName,
        lastName: name.lastName || null,
        documentNumber,
        address: typed?.address ?? null,
        city: typed?.city ?? null,
        emails: inStoredOrder(emails),
        phones: inStoredOrder(numbers),
        tags: [...new Set(tags)].sort(),
      },
      ownerId: owner ? readOwner(owner) : context.actor.userId,
      note: notes,
      opening,
      problems: cells.problems,
    };
  };
}
