import { z } from "zod";
import type { Answers } from "~db/schema/questions";
import { scoreVerdicts } from "~db/vocabulary";
import { holds, reveal } from "~/features/questions/conditions";
import { labelOf, wordAnswer, type Reader } from "~/features/questions/wording.server";
import { localize } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { ageOn, type Day } from "~/platform/days";
import { formatDecimal } from "~/platform/numbers";
import { found } from "~/platform/refusal";
import type { Matrix, Rule } from "./scoring/matrix";
import { judges, sum, type Score } from "./scoring/score";

/** What a stored result keeps, so that it reads the same whatever becomes of the rules. */
export interface Snapshot {
  matrix: Matrix;
  answers: Answers;
  asOf: Day;
  score: Score;
}

const part = z.object({
  name: z.string(),
  answer: z.string().nullable(),
  points: z.number(),
  maximum: z.number(),
});

export const resultView = z.object({
  total: z.number(),
  maximum: z.number(),
  passMark: z.number().nullable(),
  verdict: z.enum(scoreVerdicts),
  asOf: z.iso.date(),
  groups: z.array(
    z.object({
      name: z.string(),
      score: z.number(),
      maximum: z.number(),
      isCapped: z.boolean(),
      parts: z.array(part),
    }),
  ),
  reasons: z.array(z.string()),
});
export type ResultView = z.infer<typeof resultView>;

export function nameRule(
  reader: Reader,
  { questions }: Pick<Matrix, "questions">,
  { names, definition }: Rule,
): string {
  return (
    localize(names, reader.language) ||
    ("question" in definition ? labelOf(reader, questions, definition.question) : "")
  );
}

export function describeResult(reader: Reader, snapshot: Snapshot): ResultView {
  const { matrix, asOf, score } = snapshot;
  const { answers } = reveal(matrix.questions, snapshot.answers, asOf);
  const asked = matrix.groups.flatMap(({ asks }) => asks);
  const t = translators[reader.language].getFixedT(null, "register");

  // A rule may read what only staff were asked, so only registration's own answers are quoted.
  function quote({ definition }: Rule): string | null {
    if (definition.kind === "combination")
      return t(holds(definition.condition, answers, asOf) ? "met" : "notMet");
    const question = matrix.questions.find(
      ({ code }) => "question" in definition && code === definition.question,
    );
    const answer = question && asked.includes(question.code) ? answers[question.code] : undefined;
    if (!question || answer === undefined) return null;
    return definition.kind === "age"
      ? t("years", { count: ageOn(String(answer), asOf) })
      : wordAnswer(reader, question, answer);
  }

  const groups = score.groups.map((scored) => {
    const { names, rules } = found(matrix.groups.filter(({ id }) => id === scored.groupId));
    const parts = scored.parts.map(({ ruleId, ...points }) => {
      const rule = found(rules.filter(({ id }) => id === ruleId));
      return { name: nameRule(reader, matrix, rule), answer: quote(rule), ...points };
    });
    const isCapped = scored.earned > scored.score;
    return {
      name: localize(names, reader.language),
      score: scored.score,
      maximum: scored.maximum,
      isCapped,
      parts,
    };
  });

  return {
    total: score.total,
    maximum: sum(groups.map(({ maximum }) => maximum)),
    passMark: judges(matrix) ? matrix.approveScore : null,
    verdict: score.verdict,
    asOf,
    groups,
    reasons: listReasons(reader, snapshot),
  };
}

function listReasons(reader: Reader, { matrix, score }: Snapshot): string[] {
  const t = translators[reader.language].getFixedT(null, "register");
  const word = (points: number): string => formatDecimal(points, reader.firm.locale);
  const failedGates = score.groups.flatMap((group) => group.failedGates);
  const gates = matrix.groups
    .flatMap(({ rules }) => rules.filter(({ id }) => failedGates.includes(id)))
    .map((rule) => t("reasons.gate", { replace: { name: nameRule(reader, matrix, rule) } }));
  const missing = score.missing.map((code) =>
    t("reasons.missing", { replace: { name: labelOf(reader, matrix.questions, code) } }),
  );
  // Points that are still being gathered fall short of nothing yet.
  if (missing.length > 0) return [...gates, ...missing];

  const shortGroups = matrix.groups.flatMap(({ names, approveScore }, index) => {
    const { judgement, score: points = 0 } = score.groups[index] ?? {};
    if (!judgement || judgement === "approved") return [];
    return t("reasons.group", {
      replace: { name: localize(names, reader.language), points: word(points), mark: word(approveScore) },
    });
  });
  const isShort = judges(matrix) && score.total < matrix.approveScore;
  const shortTotal = isShort
    ? [t("reasons.total", { replace: { points: word(score.total), mark: word(matrix.approveScore) } })]
    : [];
  return [...gates, ...shortGroups, ...shortTotal];
}
