/** Asking a set of questions and reading what comes back, wherever the answers are then kept. */
import { z } from "zod";
import type { Answers } from "~db/schema/questions";
import { today, type Visit } from "~/access/operation.server";
import { localize } from "~/i18n/languages";
import type { Day } from "~/platform/days";
import { invalid, type Reason } from "~/platform/refusal";
import { offeredOptions, type Question } from "./catalogue.server";
import { checkAnswer } from "./check-answer.server";
import { passes, reveal, testsOf, type AnyCondition } from "./conditions";
import { typeAnswer, wordAnswer, wordCondition } from "./wording.server";

/** A form sends each as `answers.<code>`. */
export const sentAnswers = z
  .record(z.string(), z.unknown())
  .default({})
  .describe("By the questions' codes. One that is absent is left alone");

export interface Sheet {
  /** The form's own questions, in order. */
  asked: Question[];
  /** Those too that their conditions may read. */
  known: Question[];
  held: Answers;
  /** The day on which ages are counted. By default, today. */
  asOf?: Day;
}

function revealSheet(visit: Visit, { asked, known, asOf = today(visit) }: Sheet, answers: Answers) {
  const others = known.filter(({ code }) => !asked.some((question) => question.code === code));
  return reveal([...asked, ...others], answers, asOf);
}

export type FormView = ReturnType<typeof describeForm>;

export function describeForm(visit: Visit, sheet: Sheet) {
  const { asked, known, held } = sheet;
  const { language, firm } = visit;
  const asOf = today(visit);
  const { shown, answers } = revealSheet(visit, sheet, held);
  const isAsked = (code: string): boolean => asked.some((question) => question.code === code);

  // What is asked elsewhere may be for staff alone, so the browser learns only how a test of it came out.
  const settle = (condition: AnyCondition): AnyCondition => ({
    match: condition.match,
    tests: testsOf({ conditions: [condition] }).map((test) =>
      isAsked(test.question) ? test : passes(test, answers, asOf),
    ),
  });

  const questions = asked.flatMap((question) => {
    const { code, type, isRequired, validation } = question;
    const conditions = question.conditions.map(settle);
    const open = conditions
      .map((each) => ({ match: each.match, tests: testsOf({ conditions: [each] }) }))
      .filter(({ tests }) => tests.length > 0);
    if (open.length === 0 && !shown.has(code)) return [];

    const initial = typeAnswer(visit, question, held[code]);
    return {
      code,
      type,
      isRequired,
      label: localize(question.labels, language),
      help: localize(question.helps, language),
      currency: type === "money" ? (validation.currency ?? firm.currency) : null,
      options: offeredOptions(question, language, initial),
      initial,
      conditions,
      /** For a browser that cannot hide it. */
      onlyIf: open.map((condition) => wordCondition(visit, known, condition)).join("; "),
      isShown: shown.has(code),
    };
  });
  return { questions, asOf, locale: firm.locale };
}

/**
 * The answers that change, where undefined clears one. Whatever was sent for a hidden question is neither checked
 * nor taken, so a branch that was left halfway does not hold the form up.
 */
export function readForm(...form: Parameters<typeof checkForm>): Answers {
  const { answers, problems } = checkForm(...form);
  if (Object.keys(problems).length > 0) throw invalid(problems);
  return answers;
}

/** For a form with fields of its own, whose problems go out together with these. */
export function checkForm(
  visit: Visit,
  sheet: Sheet,
  sent: Record<string, unknown>,
  { isTrial = false } = {},
) {
  const { asked, held } = sheet;
  const checked = asked
    .filter(({ code }) => sent[code] !== undefined)
    .map((question) => ({
      code: question.code,
      ...checkAnswer(visit, question, sent[question.code], held[question.code]),
    }));
  const { shown, answers } = revealSheet(visit, sheet, {
    ...held,
    ...Object.fromEntries(checked.map(({ code, answer }) => [code, answer])),
  });

  const problems: Record<string, Reason> = {};
  for (const { code, isRequired } of asked.filter((question) => shown.has(question.code))) {
    const isMissing = isRequired && !isTrial && answers[code] === undefined;
    const problem = checked.find((each) => each.code === code)?.problem;
    if (problem ?? isMissing) problems[`answers.${code}`] = problem ?? { code: "input.required" };
  }

  const given = checked.filter(({ code }) => shown.has(code));
  const changes: Answers = Object.fromEntries(given.map(({ code, answer }) => [code, answer]));
  return { answers: changes, problems };
}

/** The shown questions with their answers in words, for reading and not for editing. */
export function wordSheet(visit: Visit, sheet: Sheet) {
  const { shown, answers } = revealSheet(visit, sheet, sheet.held);
  return sheet.asked
    .filter(({ code }) => shown.has(code))
    .map((question) => {
      const answer = answers[question.code];
      return {
        code: question.code,
        label: localize(question.labels, visit.language),
        answer: answer === undefined ? null : wordAnswer(visit, question, answer),
        isMissing: question.isRequired && answer === undefined,
      };
    });
}
