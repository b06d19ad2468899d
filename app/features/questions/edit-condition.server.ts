/** Building a condition a test at a time, for a question or for a scoring rule. */
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { questions, type Condition, type Test } from "~db/schema/questions";
import { groupQuestions, ratingGroups } from "~db/schema/rating";
import { operators, type Operator, type QuestionType } from "~db/vocabulary";
import { defineOperation, type Visit } from "~/access/operation.server";
import { localize } from "~/i18n/languages";
import { anyText, optional, text } from "~/platform/input/fields.server";
import { conflict, invalidField } from "~/platform/refusal";
import { loadQuestions, offeredOptions, type Question } from "./catalogue.server";
import { checkAnswer } from "./check-answer.server";
import { findLoop, onlyAfterYes, testsOf } from "./conditions";
import { labelOf, wordTest } from "./wording.server";

const ownOperators: Partial<Record<QuestionType, Operator[]>> = {
  yes_no: ["is"],
  one_of: ["is", "isNot"],
  several_of: ["is", "isNot"],
  number: ["atLeast", "atMost", "is"],
  money: ["atLeast", "atMost"],
  date: ["ageAtLeast", "ageAtMost", "atLeast", "atMost"],
};

const operatorsOf = (type: QuestionType): Operator[] => [...(ownOperators[type] ?? []), "isAnswered"];

/** Tells a test from the others of its condition, whatever has been added or removed meanwhile. */
const keyOf = ({ question, operator }: Test): string => `${question}.${operator}`;

export function describeCondition(visit: Visit, all: Question[], condition: Condition | null) {
  return {
    match: condition?.match ?? "all",
    tests: (condition?.tests ?? []).map((test) => ({
      key: keyOf(test),
      sentence: wordTest(visit, all, test),
    })),
  };
}

/** The question chosen in a dialog's picker, with what the rest of the dialog needs to know of it. */
export const getPickedQuestion = defineOperation({
  needs: "staff",
  input: z.object({ find: optional(anyText(200)) }),

  async run({ db, language }, { find }) {
    const question = find ? (await loadQuestions(db)).find(({ code }) => code === find) : undefined;
    if (!question) return null;
    const { code, type, labels } = question;
    return {
      code,
      type,
      name: localize(labels, language),
      operators: operatorsOf(type),
      options: offeredOptions(question, language),
    };
  },
});

export const conditionChange = z.object({
  change: z.enum(["add", "remove", "all", "any"]),
  key: optional(text(100)),
  question: optional(text(60)),
  operator: optional(z.enum(operators)),
  value: z.unknown().optional(),
});

type Change = z.output<typeof conditionChange>;

/** A test that is added replaces an earlier one that put the same operator to the same question. */
export function applyConditionChange(
  visit: Visit,
  all: Question[],
  before: Condition | null,
  input: Change,
): Condition {
  const { match, tests }: Condition = before ?? { match: "all", tests: [] };
  if (input.change === "all" || input.change === "any") return { match: input.change, tests };

  const added = input.change === "add" ? readTest(visit, all, input) : null;
  const kept = tests.filter((test) => keyOf(test) !== (added ? keyOf(added) : input.key));
  return { match, tests: added ? [...kept, added] : kept };
}

function readTest(visit: Visit, all: Question[], { question: code, operator, value: sent }: Change): Test {
  const question = all.find((each) => each.code === code && !each.archivedAt);
  if (!question) throw invalidField("question", "input.notFound");
  if (!operator || !operatorsOf(question.type).includes(operator))
    throw invalidField("operator", "input.required");
  if (operator === "isAnswered") return { question: question.code, operator };

  // A bound is read as an answer would be, but free of the question's own limits.
  const isAge = operator === "ageAtLeast" || operator === "ageAtMost";
  const type = isAge ? "number" : question.type === "one_of" ? "several_of" : question.type;
  const validation = isAge ? { isWhole: true, minimum: 0, maximum: 130 } : {};
  const { answer: value, problem } = checkAnswer(
    visit,
    { ...question, type, validation, contactField: null },
    sent,
  );
  if (value === undefined) throw invalidField("value", problem?.code ?? "input.required", problem?.values);
  return { question: question.code, operator, value };
}

/** The questions as registration asks them: in a group with an enabling question, only after its yes. */
export async function loadForRegistration(db: Database): Promise<Question[]> {
  const [all, enabled] = await Promise.all([
    loadQuestions(db),
    db
      .select({ questionId: groupQuestions.questionId, enabledBy: questions.code })
      .from(groupQuestions)
      .innerJoin(
        ratingGroups,
        and(eq(ratingGroups.id, groupQuestions.groupId), eq(ratingGroups.enablingQuestions, true)),
      )
      .innerJoin(questions, eq(questions.id, ratingGroups.enablingQuestionId)),
  ]);
  return all.map((question) => {
    const { enabledBy } = enabled.find(({ questionId }) => questionId === question.id) ?? {};
    return enabledBy
      ? { ...question, conditions: [onlyAfterYes(enabledBy), ...question.conditions] }
      : question;
  });
}

/** The first question whose condition waits for an answer that a later step asks, and that later question. */
async function findLookAhead(db: Database, all: Question[]): Promise<string[] | undefined> {
  const groups = await db.select().from(ratingGroups).orderBy(ratingGroups.priority, ratingGroups.id);
  const placements = await db.select().from(groupQuestions);
  const stepOf = (code: string): number => {
    const { id } = all.find((question) => question.code === code) ?? {};
    const { groupId } = placements.find(({ questionId }) => questionId === id) ?? {};
    return groups.findIndex((group) => group.id === groupId || group.enablingQuestionId === id);
  };
  return all
    .flatMap(({ code, ...question }) => testsOf(question).map((test) => [code, test.question] as const))
    .find(([asker, read]) => stepOf(asker) >= 0 && stepOf(read) > stepOf(asker))
    ?.slice();
}

/** Call it after a change, which the refusal then rolls back. */
export async function requireSoundConditions(db: Database, visit: Visit): Promise<void> {
  const all = await loadForRegistration(db);
  const loop = findLoop(all)?.map((code) => labelOf(visit, all, code));
  if (loop) throw conflict("forms.loop", { values: { chain: loop.join(" → ") } });

  const [name, later] = (await findLookAhead(db, all))?.map((code) => labelOf(visit, all, code)) ?? [];
  if (name && later) throw conflict("forms.looksAhead", { values: { name, later } });
}
