import type { Answer } from "~db/schema/questions";
import { today, type Visit } from "~/access/operation.server";
import { parsePhone } from "~/features/contacts/phones.server";
import { isScan } from "~/platform/files/kinds";
import { Upload } from "~/platform/files/upload.server";
import { anyText, email } from "~/platform/input/fields.server";
import { countDecimals, formatDecimal } from "~/platform/numbers";
import type { Reason } from "~/platform/refusal";
import type { Question } from "./catalogue.server";
import { parseAnswer } from "./parse-answer";

type Checked = { answer: Answer | undefined; problem?: never } | { answer?: never; problem: Reason };

const longestText = { text: 300, long_text: 5000 };
/** As on a contact, where such an answer is kept. */
const longestCity = 100;

/** Any larger, and a double would no longer hold an amount's cents. */
const largest = 9_999_999_999_999;

const unreadable: Partial<Record<Question["type"], Reason["code"]>> = {
  number: "input.number",
  money: "input.number",
  date: "input.day",
};

/** Reads what was sent as the question's answer, under its validation. `held` is what is stored now. */
export function checkAnswer(visit: Visit, question: Question, sent: unknown, held?: Answer): Checked {
  if (question.type === "file") return checkFile(sent);

  const answer = parseAnswer(question.type, sent, visit.firm.locale);
  if (answer === undefined) return { answer };
  const values = { value: typeof sent === "string" ? sent.slice(0, 80) : "" };
  if (answer === null) return { problem: { code: unreadable[question.type] ?? "input.wrongType", values } };

  if (question.type === "email") {
    const address = email.safeParse(answer).data;
    return address ? { answer: address } : { problem: { code: "input.email", values } };
  }
  if (question.type === "phone") {
    const phone = parsePhone(String(answer), visit.firm);
    return phone ? { answer: phone } : { problem: { code: "contacts.phone", values } };
  }

  const isText = question.type === "text" || question.type === "long_text";
  const clean = isText ? anyText(Infinity).parse(answer) : answer;
  const problem = findProblem(visit, question, clean, held);
  return problem ? { problem } : { answer: clean };
}

function checkFile(sent: unknown): Checked {
  if (!sent) return { answer: undefined };
  if (!(sent instanceof Upload)) return { problem: { code: "input.wrongType" } };
  const { name, sniffedType } = sent;
  return isScan(sniffedType) ? { answer: name } : { problem: { code: "input.notAScan", values: { name } } };
}

function findProblem(visit: Visit, question: Question, answer: Answer, held?: Answer): Reason | undefined {
  const { type, validation, options } = question;

  function outside(
    size: number,
    [below, above]: [Reason["code"], Reason["code"]],
    limit: number,
  ): Reason | undefined {
    const { minimum = -limit, maximum = limit } = validation;
    const word = (bound: number): string => formatDecimal(bound, visit.firm.locale);
    if (size < minimum) return { code: below, values: { minimum: word(minimum) } };
    if (size > Math.min(maximum, limit))
      return { code: above, values: { maximum: word(Math.min(maximum, limit)) } };
  }

  if (type === "text" || type === "long_text") {
    return outside(
      String(answer).length,
      ["input.tooShort", "input.tooLong"],
      question.contactField === "city" ? longestCity : longestText[type],
    );
  }
  if (type === "number" || type === "money") {
    const maximum = type === "money" ? 2 : 6;
    const decimals =
      Math.abs(Number(answer)) < 1e-6 && Number(answer) !== 0 ? Infinity : countDecimals(String(answer));
    if (validation.isWhole && decimals > 0) return { code: "input.wholeNumber" };
    if (decimals > maximum) return { code: "input.tooPrecise", values: { maximum } };
    return outside(Number(answer), ["input.tooSmall", "input.tooLarge"], largest);
  }
  if (type === "date" && answer !== held) {
    const when = question.contactField === "birthDate" ? "past" : validation.when;
    if (when === "past" && String(answer) > today(visit)) return { code: "answers.notPast" };
    if (when === "future" && String(answer) < today(visit)) return { code: "answers.notFuture" };
  }
  if (type === "one_of" || type === "several_of") {
    const codes = [answer].flat().map(String);
    const isOffered = (code: string): boolean =>
      options.some((option) => option.code === code && (!option.isRetired || [held].flat().includes(code)));
    const unknown = codes.find((code) => !isOffered(code));
    if (unknown) return { code: "answers.notOffered", values: { value: unknown.slice(0, 80) } };
    return outside(codes.length, ["answers.tooFewTicked", "input.tooMany"], Infinity);
  }
}
