import type { Answer } from "~db/schema/questions";
import type { QuestionType } from "~db/vocabulary";
import { parseDay } from "~/platform/days";
import { parseDecimal } from "~/platform/numbers";

const yesOrNo = new Map<unknown, boolean>([
  [true, true],
  ["true", true],
  [false, false],
  ["false", false],
]);

/**
 * What a form or a program sent, as an answer of that type: undefined when it is blank, and null when it cannot be
 * read. The browser uses it too, to follow conditions as someone types.
 */
export function parseAnswer(type: QuestionType, sent: unknown, locale: string): Answer | null | undefined {
  const values = [sent ?? []].flat().map((each: unknown) => (typeof each === "string" ? each.trim() : each));
  const filled = values.filter((each) => each !== "");
  const [value] = filled;
  if (value === undefined) return undefined;
  if (type === "several_of") return filled.every(isScalar) ? [...new Set(filled.map(String))] : null;
  if (filled.length > 1) return null;
  if (type === "yes_no") return yesOrNo.get(value) ?? null;
  if (!isScalar(value)) return null;
  if (type === "date") return parseDay(String(value));
  if (type !== "number" && type !== "money") return String(value);

  // A program's number is exact already, whatever the firm's locale makes of a point.
  const decimal = parseDecimal(String(value), typeof value === "number" ? "en" : locale);
  return decimal !== null && type === "number" ? Number(decimal) : decimal;
}

const isScalar = (value: unknown): value is string | number =>
  typeof value === "string" || typeof value === "number";
