/** Building a condition a test at a time, for a question or for a scoring rule. */
import { z } from "zod";
import { type Condition, type Test } from "~db/schema/questions";
import { operators, type Operator, type QuestionType } from "~db/vocabulary";
import { defineOperation, type Visit } from "~/access/operation.server";
import { localize } from "~/i18n/languages";
import { anyText, optional, text } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { loadQuestions, offeredOptions, type Question } from "./catalogue.server";
import { checkAnswer } from "./check-answer.server";
import { wordTest } from "./wording.server";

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
