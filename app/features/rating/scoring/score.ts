import type { Answers } from "~db/schema/questions";
import type { Band, RuleDefinition } from "~db/schema/rating";
import type { ScoreVerdict } from "~db/vocabulary";
import { holds, reveal } from "~/features/questions/conditions";
import { ageOn, type Day } from "~/platform/days";
import type { Group, Matrix, Rule, Thresholds } from "./matrix";

type Judgement = "approved" | "review" | "rejected" | null;

export interface GroupScore {
  groupId: string;
  isEnabled: boolean;
  parts: { ruleId: string; points: number; maximum: number }[];
  /** Before the group's cap. */
  earned: number;
  score: number;
  maximum: number;
  judgement: Judgement;
  failedGates: string[];
}

export interface Score {
  total: number;
  verdict: ScoreVerdict;
  groups: GroupScore[];
  /** The codes of the required questions that are shown and unanswered. */
  missing: string[];
}

/** Points have two decimals at most. Adding them as hundredths keeps 0.1 and 0.2 from missing a mark of 0.3. */
export const sum = (points: number[]): number =>
  points.reduce((total, each) => total + Math.round(each * 100), 0) / 100;

const capped = (points: number, cap: number | null): number => Math.min(points, cap ?? Infinity);

/** The band that starts highest among those that the value has reached. */
const inBand = (bands: Band[], value: number): number =>
  bands.toSorted((one, other) => one.from - other.from).findLast(({ from }) => value >= from)?.points ?? 0;

function pointsOf(rule: RuleDefinition, answers: Answers, asOf: Day): number {
  if (rule.kind === "gate") return 0;
  if (rule.kind === "combination") return holds(rule.condition, answers, asOf) ? rule.points : 0;

  const answer = answers[rule.question];
  if (answer === undefined) return 0;
  if (rule.kind === "options") return sum([answer].flat().map((code) => rule.points[String(code)] ?? 0));
  return inBand(rule.bands, rule.kind === "age" ? ageOn(String(answer), asOf) : Number(answer));
}

function mostPointsOf(rule: RuleDefinition, { questions }: Matrix): number {
  if (rule.kind === "gate") return 0;
  if (rule.kind === "combination") return rule.condition.tests.length > 0 ? Math.max(0, rule.points) : 0;
  if (rule.kind !== "options") return Math.max(0, ...rule.bands.map(({ points }) => points));

  const gains = Object.values(rule.points).map((points = 0) => Math.max(0, points));
  const addsUp = questions.some(({ code, type }) => code === rule.question && type === "several_of");
  return addsUp ? sum(gains) : Math.max(0, ...gains);
}

export const judges = ({ approveScore, rejectScore }: Thresholds): boolean =>
  approveScore !== 0 || rejectScore !== 0;

function judge(score: number, thresholds: Thresholds): Judgement {
  if (!judges(thresholds)) return null;
  if (score >= thresholds.approveScore) return "approved";
  return score < thresholds.rejectScore ? "rejected" : "review";
}

function scoreGroup(group: Group, matrix: Matrix, answers: Answers, asOf: Day): GroupScore {
  const isEnabled = group.enabledBy === null || answers[group.enabledBy] === true;
  const parts = group.rules
    .filter(({ definition }) => definition.kind !== "gate")
    .map(({ id, definition, cap }) => ({
      ruleId: id,
      points: isEnabled ? capped(pointsOf(definition, answers, asOf), cap) : 0,
      maximum: capped(mostPointsOf(definition, matrix), cap),
    }));
  const earned = sum(parts.map(({ points }) => points));
  const score = capped(earned, group.cap);
  // A gate fails only on what has been answered, never on what is missing or hidden.
  const fails = ({ definition }: Rule): boolean =>
    definition.kind === "gate" && holds(definition.condition, answers, asOf) === false;

  return {
    groupId: group.id,
    isEnabled,
    parts,
    earned,
    score,
    maximum: capped(sum(parts.map(({ maximum }) => maximum)), group.cap),
    judgement: isEnabled ? judge(score, group) : null,
    failedGates: isEnabled ? group.rules.filter(fails).map(({ id }) => id) : [],
  };
}

export function score(matrix: Matrix, given: Answers, asOf: Day): Score {
  const { shown, answers } = reveal(matrix.questions, given, asOf);
  const groups = matrix.groups.map((group) => scoreGroup(group, matrix, answers, asOf));
  const total = sum(groups.map((group) => group.score));
  const required = new Set(matrix.questions.filter(({ isRequired }) => isRequired).map(({ code }) => code));
  const missing = matrix.groups
    .flatMap(({ asks }) => asks)
    .filter((code) => shown.has(code) && required.has(code) && answers[code] === undefined);

  if (missing.length > 0) return { total, verdict: "incomplete", groups, missing };
  if (groups.some(({ failedGates }) => failedGates.length > 0))
    return { total, verdict: "ineligible", groups, missing };

  // The harshest judgement stands. Where nothing judges, a person must.
  const judgements = [judge(total, matrix), ...groups.map(({ judgement }) => judgement)];
  const verdict =
    (["rejected", "review", "approved"] as const).find((each) => judgements.includes(each)) ?? "review";
  return { total, verdict, groups, missing };
}
