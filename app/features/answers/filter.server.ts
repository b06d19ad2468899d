/** Finding contacts by what they answered about themselves, in registration or in a module. */
import { and, eq, inArray, isNotNull, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { z } from "zod";
import { answers } from "~db/schema/answers";
import { contacts, identities } from "~db/schema/contacts";
import type { Answer } from "~db/schema/questions";
import { holdsText, subquery } from "~db/sql";
import type { QuestionType } from "~db/vocabulary";
import { authorize } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import {
  asChoices,
  isOfCountries,
  loadQuestions,
  offeredOptions,
  type Question,
} from "~/features/questions/catalogue.server";
import { parseAnswer } from "~/features/questions/parse-answer";
import { anyText, optional } from "~/platform/input/fields.server";
import { compact } from "~/platform/words";

const operators = ["is", "atLeast", "atMost", "contains"] as const;
export type AnswerOperator = (typeof operators)[number];

/** The first of each is the one that applies until another is chosen. */
export const operatorsOf: Record<QuestionType, [AnswerOperator, ...AnswerOperator[]]> = {
  yes_no: ["is"],
  one_of: ["is"],
  several_of: ["is"],
  number: ["atLeast", "atMost"],
  money: ["atLeast", "atMost"],
  date: ["atLeast", "atMost"],
  text: ["contains"],
  long_text: ["contains"],
  email: ["contains"],
  phone: ["contains"],
  file: ["contains"],
};

export const answerFilter = {
  question: optional(anyText(60)).describe("The code of a question whose answer is compared"),
  operator: optional(z.enum(operators)).describe(
    "One that does not suit the question gives way to its first",
  ),
  answer: optional(anyText(200)).describe("As it would be typed. One that cannot be read matches nobody"),
};

const filter = z.object(answerFilter);
type Filter = z.output<typeof filter>;

// Staff alone, since the questions of a module that is only for them are among the choices.
const needs = ["staff", "answers:list"] as const;

function readFilter({ firm }: Context, question: Question, { operator, answer }: Filter) {
  const offered = operatorsOf[question.type];
  const value = parseAnswer(question.type, answer, firm.locale);
  const isUnknownOption = question.listId && answer && !question.options.some(({ code }) => code === answer);
  return {
    operator: offered.find((each) => each === operator) ?? offered[0],
    value: isUnknownOption ? null : value,
  };
}

/** `held` is an answer as text. */
function compare({ type }: Question, held: SQLWrapper, operator: AnswerOperator, value: Answer): SQL {
  const wanted = String(value);
  if (type === "several_of") return sql`jsonb_exists((${held})::jsonb, ${wanted})`;
  if (operator === "is") return sql`${held} = ${wanted}`;
  if (operator === "contains") return holdsText(held, type === "phone" ? compact(wanted) || wanted : wanted);
  const cast = sql.raw(type === "date" ? "date" : "numeric");
  const sign = sql.raw(operator === "atLeast" ? ">=" : "<=");
  return sql`(${held})::${cast} ${sign} ${wanted}::text::${cast}`;
}

/** The contact's detail that a question stands for, if it does. */
function selectDetail(question: Question): SQLWrapper | null {
  const { contactField } = question;
  if (!contactField || (contactField === "nationality" && !isOfCountries(question))) return null;
  if (contactField !== "phone") return contacts[contactField];
  return subquery
    .select({ value: identities.value })
    .from(identities)
    .where(
      and(
        eq(identities.contactId, contacts.id),
        eq(identities.kind, "phone"),
        eq(identities.isPrimary, true),
      ),
    );
}

/** A condition on `contacts`, or undefined until both a question and an answer are given. */
export async function matchAnswers(context: Context, input: Filter): Promise<SQL | undefined> {
  if (!input.question || !input.answer) return undefined;
  authorize(context.actor, needs);
  const question = (await loadQuestions(context.db)).find(({ code }) => code === input.question);
  if (!question) return sql`false`;
  const { operator, value } = readFilter(context, question, input);
  if (value === null || value === undefined) return sql`false`;

  const isOfQuestion = eq(answers.questionId, question.id);
  // Postgres may test conditions in any order, and another question's answer would not survive the cast.
  const held = sql`case when ${isOfQuestion} then ${answers.value} ->> 'is' end`;
  const detail = selectDetail(question);
  const whoAnswered = subquery
    .select({ id: answers.contactId })
    .from(answers)
    .where(
      and(
        isOfQuestion,
        eq(answers.aboutContactId, answers.contactId),
        detail ? isNotNull(answers.entryId) : undefined,
        compare(question, held, operator, value),
      ),
    );
  return or(
    inArray(contacts.id, whoAnswered),
    detail ? compare(question, detail, operator, value) : undefined,
  );
}

export const getAnswerFilter = defineOperation({
  needs,
  input: filter,

  async run(context, input) {
    const { db, language } = context;
    const all = await loadQuestions(db);
    const question = all.find(({ code }) => code === input.question);
    const offered = all.map((each) => (each === question ? { ...each, archivedAt: null } : each));
    return {
      questions: asChoices(offered, language),
      chosen: question
        ? {
            code: question.code,
            type: question.type,
            operators: operatorsOf[question.type],
            options: offeredOptions(question, language, [input.answer]),
            unread: readFilter(context, question, input).value === null ? (input.answer ?? null) : null,
          }
        : null,
    };
  },
});
