/** Phones and document numbers, which a spreadsheet takes for quantities and then rewrites. */
import { isValidPhoneNumber } from "libphonenumber-js/max";
import { parsePhone } from "~/features/contacts/phones.server";
import type { Firm } from "~/platform/firm.server";
import { compact } from "~/platform/words";
import { Unreadable } from "./unreadable";

const scientific = /^\+?(\d)(?:[.,](\d+))?e\+?(\d+)$/i;
const grouped = /^\d{1,3}(,\d{3}){2,}$/;
const emptyFraction = /(?<=^\d{5,}|^\d{1,3}(?:[.,]\d{3}){2,})[.,]00?$/;

/** The digits as they were typed, if the spreadsheet has kept them all. */
function restoreDigits(text: string): string | Unreadable {
  const [, whole, fraction = "", exponent] = scientific.exec(text) ?? [];
  if (whole)
    return fraction.length === Number(exponent) ? whole + fraction : new Unreadable("imports.rounded", text);
  const digits = text.replace(emptyFraction, "");
  return grouped.test(digits) ? digits.replaceAll(",", "") : digits;
}

function readPhone(text: string, firm: Pick<Firm, "locale">): string | Unreadable {
  const digits = restoreDigits(text);
  if (digits instanceof Unreadable) return digits;

  const phone = parsePhone(digits, firm);
  // A spreadsheet drops the plus sign. It is put back only where nothing else makes a real number.
  const abroad = `+${compact(digits)}`;
  const lostItsPlus =
    /^[1-9]/.test(digits) && abroad.length > 11 && phone !== abroad && isValidPhoneNumber(abroad);
  if (lostItsPlus && !(phone && isValidPhoneNumber(phone))) return abroad;
  return phone ?? new Unreadable("contacts.phone", text);
}

/** One cell may hold several. */
export function readPhones(text: string, firm: Pick<Firm, "locale">): (string | Unreadable)[] {
  const parts = text.split(/[;|/\n]|,\s|,(?=\+|\d{7,}(?![\de]))|\s(?:y|o|and|or|et|ou)\s|(?<=\d{7})\s+-\s+/i);
  const phones = parts.flatMap((part) => (part.trim() ? readPhone(part.trim(), firm) : []));
  if (parts.length === 1 || phones.every((phone) => typeof phone === "string")) return phones;
  return [readPhone(text, firm)];
}

export function readDocumentNumber(text: string): string | Unreadable {
  const number = restoreDigits(text);
  // A word such as "pendiente" would make one person of everybody who has it.
  return number instanceof Unreadable || /\d/.test(number)
    ? number
    : new Unreadable("imports.notADocument", text);
}
