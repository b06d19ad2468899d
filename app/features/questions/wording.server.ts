import type { Answer, Condition, Test } from "~db/schema/questions";
import type { Visit } from "~/access/operation.server";
import { formatPhone } from "~/features/contacts/phones.server";
import { localize } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { formatDay } from "~/platform/days";
import { formatDecimal } from "~/platform/numbers";
import type { Question } from "./catalogue.server";

export type Reader = Pick<Visit, "firm" | "language">;

/** As much of a question as it takes to put its answers into words. */
export type Wordable = Pick<Question, "code" | "type" | "labels" | "validation" | "options">;

/** An answer as it is typed into its field. */
export function typeAnswer({ firm }: Reader, { type }: Wordable, answer: Answer | undefined): string[] {
  if (answer === undefined) return [];
  if (type === "number" || type === "money") return [formatDecimal(String(answer), firm.locale)];
  if (type === "date") return [formatDay(String(answer))];
  if (type === "phone") return [formatPhone(String(answer))];
  return [answer].flat().map(String);
}

/** An answer as it is read. */
export function wordAnswer(
  reader: Reader,
  question: Wordable,
  answer: Answer,
  joinedBy: "conjunction" | "disjunction" = "conjunction",
): string {
  const { language, firm } = reader;
  const typed = typeAnswer(reader, question, answer);
  if (question.type === "yes_no") return translators[language].t(answer ? "answers:yes" : "answers:no");
  if (question.type === "money") return `${question.validation.currency ?? firm.currency} ${typed.join()}`;

  const nameOf = (code: string): string =>
    localize(question.options.find((option) => option.code === code)?.names ?? {}, language) || code;
  return new Intl.ListFormat(language, { type: joinedBy }).format(typed.map(nameOf));
}

export function labelOf({ language }: Reader, questions: Wordable[], code: string): string {
  return localize(questions.find((question) => question.code === code)?.labels ?? {}, language) || code;
}

export function wordTest(
  reader: Reader,
  questions: Wordable[],
  { question: code, operator, value = "" }: Test,
): string {
  const question = questions.find((each) => each.code === code);
  const isAboutAge = operator === "ageAtLeast" || operator === "ageAtMost";
  const replace = {
    question: labelOf(reader, questions, code),
    value: question && !isAboutAge ? wordAnswer(reader, question, value, "disjunction") : String(value),
  };
  const isAboutDay = question?.type === "date" && (operator === "atLeast" || operator === "atMost");
  return translators[reader.language].t(
    isAboutDay ? `answers:dayTests.${operator}` : `answers:tests.${operator}`,
    { replace },
  );
}

export function wordCondition(reader: Reader, questions: Wordable[], { match, tests }: Condition): string {
  const list = new Intl.ListFormat(reader.language, {
    type: match === "all" ? "conjunction" : "disjunction",
  });
  return list.format(tests.map((test) => wordTest(reader, questions, test)));
}
