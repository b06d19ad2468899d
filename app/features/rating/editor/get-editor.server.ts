import { z } from "zod";
import { defineOperation, today, type Context, type ResultOf } from "~/access/operation.server";
import { asChoices, offeredOptions, type Question } from "~/features/questions/catalogue.server";
import { testsOf } from "~/features/questions/conditions";
import { describeCondition } from "~/features/questions/edit-condition.server";
import { labelOf, wordCondition } from "~/features/questions/wording.server";
import { localize } from "~/i18n/languages";
import { anyText, optional } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { toGroupView } from "../group-view.server";
import { loadRegistration, type LoadedGroup, type Registration } from "../load-matrix.server";
import { nameRule } from "../result-view.server";
import { ruleKindOf } from "../rule-kinds";
import { questionsOf, type Rule } from "../scoring/matrix";
import { score, sum } from "../scoring/score";
import { groupAsking } from "./items.server";

/** The whole matrix in outline, and with `group`, that one in full. */
export const getMatrixEditor = defineOperation({
  needs: "rating:manage",
  input: z.object({ group: optional(anyText(40)) }),

  async run(context, input) {
    const { db, language } = context;
    const registration = await loadRegistration(db);
    const { groups, matrix } = registration;
    const maximums = score(matrix, {}, today(context)).groups.map(({ maximum }) => maximum);
    const opened = input.group ? found(groups.filter(({ id }) => id === input.group)) : null;

    return {
      approveScore: matrix.approveScore,
      rejectScore: matrix.rejectScore,
      maximum: sum(maximums),
      outline: groups.map(({ id, names, icon, asked, deletable }, index) => ({
        id,
        name: localize(names, language),
        icon,
        deletable,
        questionCount: asked.length,
        maximum: maximums[index] ?? 0,
      })),
      opened: opened && describeGroup(context, registration, opened),
    };
  },
});

export type OpenedGroup = NonNullable<ResultOf<typeof getMatrixEditor>["opened"]>;

function describeGroup(context: Context, registration: Registration, group: LoadedGroup) {
  const { language } = context;
  const { questions, matrix } = registration;
  const order = matrix.groups.flatMap(({ asks }) => asks);

  /** What a question waits for that registration has not asked by then. */
  const lateFor = (question: Question): string[] =>
    testsOf(question)
      .filter((test) => !order.slice(0, order.indexOf(question.code)).includes(test.question))
      .map((test) => labelOf(context, questions, test.question));

  function describeRule(rule: Rule) {
    const { definition } = rule;
    const question =
      questions.find(({ code }) => "question" in definition && code === definition.question) ?? null;
    const scoredCodes = definition.kind === "options" ? Object.keys(definition.points) : [];
    return {
      ...rule,
      name: nameRule(context, registration, rule),
      question: question && {
        code: question.code,
        type: question.type,
        options: offeredOptions(question, language, scoredCodes),
      },
      condition:
        "condition" in definition ? describeCondition(context, questions, definition.condition) : null,
      unasked: questionsOf(definition)
        .filter((code) => !order.includes(code))
        .map((code) => labelOf(context, questions, code)),
    };
  }

  return {
    ...toGroupView(group, language),
    shownName: localize(group.names, language),
    items: group.items.map((question) => ({
      id: question.id,
      name: localize(question.labels, language),
      type: question.type,
      onlyIf: question.condition && wordCondition(context, questions, question.condition),
      waitsFor: lateFor(question),
    })),
    rules: found(matrix.groups.filter(({ id }) => id === group.id)).rules.map(describeRule),
    choices: {
      unasked: asChoices(
        questions.filter((question) => !groupAsking(registration, question)),
        language,
      ),
      scorable: asChoices(
        questions.filter(({ type }) => ruleKindOf[type]),
        language,
      ),
      testable: asChoices(questions, language),
    },
  };
}
