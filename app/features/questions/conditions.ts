import type { Answer, Answers, Condition, Test } from "~db/schema/questions";
import { ageOn, type Day } from "~/platform/days";

/** Null is "cannot tell": the answer is missing, or its question is hidden. */
type Truth = boolean | null;

/** A test that the server has already settled is just its outcome. */
export type AnyCondition = Condition<Test | Truth>;

/** A day compares as text, and a number or an amount by its size. */
function compare(answer: Answer, bound: Answer): number {
  const difference = Number(answer) - Number(bound);
  return Number.isNaN(difference) ? String(answer).localeCompare(String(bound)) : difference;
}

export function passes({ question, operator, value = "" }: Test, answers: Answers, asOf: Day): Truth {
  const answer = answers[question];
  if (operator === "isAnswered") return answer !== undefined;
  if (answer === undefined) return null;

  const isAmong = [answer].flat().some((each) => [value].flat().includes(each));
  const outcomes = {
    is: () => isAmong,
    isNot: () => !isAmong,
    atLeast: () => compare(answer, value) >= 0,
    atMost: () => compare(answer, value) <= 0,
    ageAtLeast: () => ageOn(String(answer), asOf) >= Number(value),
    ageAtMost: () => ageOn(String(answer), asOf) <= Number(value),
  };
  return outcomes[operator]();
}

export function holds({ match, tests }: AnyCondition, answers: Answers, asOf: Day): Truth {
  const truths = tests.map((test) => (isTest(test) ? passes(test, answers, asOf) : test));
  const decisive = match === "any";
  if (truths.includes(decisive)) return decisive;
  return truths.length === 0 || truths.includes(null) ? null : !decisive;
}

const isTest = (test: Test | Truth): test is Test => typeof test === "object" && test !== null;

export interface Askable {
  code: string;
  /** All must hold: its own, and that of a form which asks it only after a yes. */
  conditions: AnyCondition[];
}

export const testsOf = ({ conditions }: Pick<Askable, "conditions">): Test[] =>
  conditions.flatMap(({ tests }) => tests.filter(isTest));

/** Which questions are shown, and their answers. A hidden question's answer is ignored, at any depth. */
export function reveal(questions: Askable[], given: Answers, asOf: Day) {
  const byCode = new Map(questions.map((question) => [question.code, question]));
  const visited = new Set<string>();
  const shown = new Set<string>();
  const answers: Answers = {};

  function visit(code: string): void {
    const question = byCode.get(code);
    if (!question || visited.has(code)) return;
    visited.add(code);
    for (const test of testsOf(question)) visit(test.question);
    if (!question.conditions.every((condition) => holds(condition, answers, asOf))) return;

    shown.add(code);
    if (given[code] !== undefined) answers[code] = given[code];
  }

  for (const { code } of questions) visit(code);
  return { shown, answers };
}

/** The codes along a chain of conditions that comes back to where it began, or null. */
export function findLoop(questions: Askable[]): string[] | null {
  const byCode = new Map(questions.map((question) => [question.code, question]));
  const cleared = new Set<string>();

  function follow(code: string, path: string[]): string[] | null {
    if (path.includes(code)) return [...path.slice(path.indexOf(code)), code];
    if (cleared.has(code)) return null;
    for (const test of testsOf(byCode.get(code) ?? { conditions: [] })) {
      const loop = follow(test.question, [...path, code]);
      if (loop) return loop;
    }
    cleared.add(code);
    return null;
  }

  return questions.map(({ code }) => follow(code, [])).find(Boolean) ?? null;
}

export const onlyAfterYes = (question: string): Condition => ({
  match: "all",
  tests: [{ question, operator: "is", value: true }],
});
