/** What every editor of lists, questions and forms shares. */
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import type { Context, Visit } from "~/access/operation.server";
import { failWith, optional, text } from "~/platform/input/fields.server";
import { countDecimals } from "~/platform/numbers";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { fold } from "~/platform/words";
import { parseAnswer } from "./parse-answer";

/** One edit at a time, so that two conditions that are each harmless cannot close a loop between them. */
export function changeForms<Result>(
  { db }: Context,
  change: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return transact(db, async (tx) => {
    await lockName(tx, "forms");
    return change(tx);
  });
}

/** Answers are kept in plain objects under their codes, where `constructor` is already taken. */
const isFree = (code: string): boolean => !(code in {});

export const newCode = optional(
  text(60).refine((code) => /^[A-Za-z0-9]\w*$/.test(code) && isFree(code), failWith("forms.code")),
);

/** A code made from a name, unlike those that are taken. */
export function codeFor(name: string, taken: string[]): string {
  const stem = (fold(name).match(/[a-z0-9]+/g) ?? ["code"]).slice(0, 5).join("_").slice(0, 50);
  let code = stem;
  for (let count = 2; taken.includes(code) || !isFree(code); count++) code = `${stem}_${count}`;
  return code;
}

/** What the firm's locale makes of it is decided by `readNumber`. */
export const optionalNumber = optional(z.union([z.number(), text(30)]));

export function readNumber({ firm }: Visit, field: string, sent: unknown, limit = 1e12): number | null {
  const number = parseAnswer("number", sent, firm.locale);
  if (number === undefined) return null;
  if (typeof number !== "number") throw invalidField(field, "input.number", { value: String(sent) });
  if (number > limit) throw invalidField(field, "input.tooLarge", { maximum: limit });
  if (number < -limit) throw invalidField(field, "input.tooSmall", { minimum: -limit });
  if (countDecimals(number.toFixed(8).replace(/0+$/, "")) > 2)
    throw invalidField(field, "input.tooPrecise", { maximum: 2 });
  return number;
}
