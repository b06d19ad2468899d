import type { Answer, Answers, Test } from "~db/schema/questions";
import type { ScoreVerdict } from "~db/vocabulary";
import { reveal } from "~/features/questions/conditions";
import { birthdayAt, type Day } from "~/platform/days";
import type { Matrix } from "./matrix";
import { score, sum } from "./score";

const definitionsOf = ({ groups }: Matrix) =>
  groups.flatMap(({ rules }) => rules.map(({ definition }) => definition));

const testsIn = (matrix: Matrix, code: string): Test[] =>
  definitionsOf(matrix)
    .flatMap((rule) => ("condition" in rule ? rule.condition.tests : []))
    .filter(({ question }) => question === code);

const bandStarts = (matrix: Matrix, code: string): number[] =>
  definitionsOf(matrix).flatMap((rule) =>
    "bands" in rule && rule.question === code ? rule.bands.map(({ from }) => from) : [],
  );

/** The answers worth trying: each option, and each number at which some rule turns. Nobody can change a date. */
function alternativesFor(
  matrix: Matrix,
  { code, type, options, validation }: Matrix["questions"][number],
  held?: Answer,
): Answer[] {
  const offered = options.filter(({ isRetired }) => !isRetired).map((option) => option.code);
  const ticked = Array.isArray(held) ? held : [];
  const bounds = testsIn(matrix, code).flatMap(({ value }) => (value === undefined ? [] : Number(value)));
  const turns = [...bandStarts(matrix, code), ...bounds].sort((one, other) => one - other);
  // Just below a turn too, which is how a penalty is escaped.
  const { minimum = 0, maximum = Infinity } = validation;
  const numbers = [...turns, ...turns.map((turn) => turn - 1)].filter(
    (each) => each >= minimum && each <= maximum,
  );

  if (type === "yes_no") return [true, false];
  if (type === "one_of") return offered;
  if (type === "several_of")
    return offered.filter((each) => !ticked.includes(each)).map((each) => [...ticked, each]);
  if (type === "number") return numbers;
  return type === "money" ? numbers.map(String) : [];
}

/** What each other answer to a question would lead to, a list for each question that is shown. */
function tryAlternatives(matrix: Matrix, answers: Answers, asOf: Day) {
  const { total } = score(matrix, answers, asOf);
  const { shown } = reveal(matrix.questions, answers, asOf);
  return matrix.questions
    .filter(({ code }) => shown.has(code))
    .map((question) =>
      alternativesFor(matrix, question, answers[question.code]).map((answer) => {
        const tried = score(matrix, { ...answers, [question.code]: answer }, asOf);
        const gain = sum([tried.total, -total]);
        return { question: question.code, answer, gain, total: tried.total, verdict: tried.verdict };
      }),
    );
}

export type Alternative = ReturnType<typeof tryAlternatives>[number][number];

const byGain = (one: Alternative, other: Alternative): number => other.gain - one.gain;

/** For each question, the one other answer that would gain most. The largest gain comes first. */
export const listGains = (matrix: Matrix, answers: Answers, asOf: Day): Alternative[] =>
  tryAlternatives(matrix, answers, asOf)
    .flatMap((tried) => tried.sort(byGain).slice(0, 1))
    .filter(({ gain }) => gain > 0)
    .sort(byGain);

const fromWorstToBest: ScoreVerdict[] = ["ineligible", "rejected", "review", "approved"];

/** For each question, the least that it would take to reach the best verdict that one change can. */
export function listRemedies(matrix: Matrix, answers: Answers, asOf: Day): Alternative[] {
  const rankOf = ({ verdict }: { verdict: ScoreVerdict }): number => fromWorstToBest.indexOf(verdict);
  const present = rankOf(score(matrix, answers, asOf));
  const tried = tryAlternatives(matrix, answers, asOf);
  const best = Math.max(...tried.flat().map(rankOf));
  if (present < 0 || best <= present) return [];

  const distance = ({ question, answer }: Alternative): number =>
    Math.abs(Number(answer) - Number(answers[question])) || 0;
  return tried.flatMap((each) =>
    each
      .filter((alternative) => rankOf(alternative) === best)
      .sort((one, other) => distance(one) - distance(other) || byGain(other, one))
      .slice(0, 1),
  );
}

/** The first birthday after `asOf` that lowers the total, if any ever does. */
export function findNextDrop(matrix: Matrix, answers: Answers, asOf: Day) {
  const birthdays = matrix.questions
    .filter(({ code, type }) => type === "date" && answers[code] !== undefined)
    .flatMap(({ code }) => {
      const tested = testsIn(matrix, code).flatMap(({ operator, value }) =>
        operator === "ageAtLeast" ? Number(value) : operator === "ageAtMost" ? Number(value) + 1 : [],
      );
      return [...bandStarts(matrix, code), ...tested].map((age) => birthdayAt(String(answers[code]), age));
    });

  let before = score(matrix, answers, asOf).total;
  for (const day of birthdays.filter((each) => each > asOf).sort()) {
    const { total, verdict } = score(matrix, answers, day);
    if (total < before) return { day, total, verdict };
    before = total;
  }
  return null;
}
