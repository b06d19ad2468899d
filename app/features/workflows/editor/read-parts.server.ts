/** Reads a trigger, a condition or an action from the fields of its form. */
import { z } from "zod";
import { nearingDates, outreachPurposes, priorities } from "~db/vocabulary";
import type { Action, Condition, Trigger } from "~db/workflow-definition";
import { authorize } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { operatorsOf } from "~/features/answers/filter.server";
import { variableNames } from "~/features/mail-templates/variables";
import { offeredOptions, type Question } from "~/features/questions/catalogue.server";
import { parseAnswer } from "~/features/questions/parse-answer";
import { id, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { parseInput } from "~/platform/input/parse.server";
import { parseDecimal } from "~/platform/numbers";
import { mayBeReached, parseWebAddress } from "~/platform/outbound/guard.server";
import { invalidField } from "~/platform/refusal";
import { checkTextVariables } from "~/platform/rich-text/variables.server";
import { nameIn, type Choices } from "../choices.server";
import { fieldOf, needOf } from "../condition-fields.server";
import { actionKinds, triggerKinds, waitUnits, type ActionOf } from "../kinds";
import { referenceOf } from "../references";
import { triggerEvents } from "../trigger-events.server";

type Fields = Record<string, unknown>;

const purpose = z.enum(outreachPurposes);

const triggerSchemas = {
  event: z.object({ event: text(80).pipe(z.enum(triggerEvents)) }),
  date: z
    .object({ date: z.enum(nearingDates), distance: wholeNumber(0, 365), side: z.enum(["before", "after"]) })
    .transform(({ date, distance, side }) => ({
      date,
      daysBefore: side === "before" ? distance : 0 - distance,
    })),
  silence: z.object({ days: wholeNumber(1, 365) }),
  watch: z.object({ watchId: id }),
};

const actionSchemas = {
  mail: z.object({ mailTemplateId: id, purpose }),
  whatsapp: z.object({ whatsappTemplate: text(512), purpose }),
  notify: z.object({ person: text(40), text: text(300) }),
  task: z.object({
    person: text(40),
    text: text(200),
    days: wholeNumber(0, 365),
    priority: z.enum(priorities),
  }),
  assign: z.object({ userId: id }),
  tag: z.object({ tag: text(40).toLowerCase() }),
  stage: z.object({ stageId: id, reason: optional(text(300)).transform((reason) => reason ?? null) }),
  document: z.object({ typeId: id }),
  proceeding: z.object({ templateId: id }),
  wait: z.object({ amount: wholeNumber(1, 365), unit: z.enum(waitUnits) }),
  webhook: z.object({ url: text(2000) }),
};

function requireReference(choices: Choices, part: Trigger | Action): void {
  const reference = referenceOf(part);
  if (reference && !nameIn(choices, reference.list, reference.id))
    throw invalidField(reference.field, "workflows.unknownChoice");
}

export function readTrigger(choices: Choices, fields: Fields): Trigger {
  const { kind } = parseInput(z.object({ kind: z.enum(triggerKinds) }), fields);
  const trigger = { kind, ...parseInput(triggerSchemas[kind], fields) } as Trigger;
  requireReference(choices, trigger);
  return trigger;
}

/** Either fault would otherwise show only in the runs, one contact at a time. */
function checkWhatsApp({ lists }: Choices, { whatsappTemplate, purpose }: ActionOf<"whatsapp">): void {
  const template = lists.whatsapp.find(({ id }) => id === whatsappTemplate);
  if (template?.hasBlanks) throw invalidField("whatsappTemplate", "workflows.hasBlanks");
  if (template?.isMarketing && purpose !== "promotion")
    throw invalidField("purpose", "workflows.isMarketing");
}

export function readAction({ settings }: Context, choices: Choices, fields: Fields): Action {
  const { kind } = parseInput(z.object({ kind: z.enum(actionKinds) }), fields);
  const action = { kind, ...parseInput(actionSchemas[kind], fields) } as Action;
  requireReference(choices, action);

  if ("text" in action) checkTextVariables("text", action.text, variableNames);
  if (action.kind === "whatsapp") checkWhatsApp(choices, action);
  if (action.kind === "tag" && action.tag.includes(",")) throw invalidField("tag", "workflows.oneTag");
  if (
    action.kind === "stage" &&
    !action.reason &&
    choices.lists.stages.some(({ id, kind }) => id === action.stageId && kind === "lost")
  )
    throw invalidField("reason", "leads.reasonNeeded");
  if (action.kind === "webhook" && !mayBeReached(action.url, settings.outboundAllowed))
    throw invalidField(
      "url",
      parseWebAddress(action.url) ? "workflows.privateAddress" : "workflows.notAnAddress",
    );
  return action;
}

/** How a condition on one field, or on one question, is filled in. A question's `subject` is its id. */
export function describeSubject({ language }: Context, choices: Choices, subject: string) {
  const field = fieldOf({ field: subject });
  if (field) {
    const operators = field.type === "number" ? ["atLeast", "atMost"] : ["is", "isNot"];
    const options =
      field.type === "choice" ? choices.lists[field.list].map(({ id, name }) => ({ id, name })) : null;
    return { field: subject, type: field.type, operators, options, question: undefined };
  }

  const question = choices.questions.find(({ id }) => id === subject);
  if (!question) return null;
  const offered: string[] = operatorsOf[question.type];
  return {
    field: "answer",
    type: question.type,
    operators: offered.includes("is") ? [...offered, "isNot"] : offered,
    options: question.listId ? offeredOptions(question, language) : null,
    question,
  };
}

function isAnswer({ firm }: Context, question: Question, typed: string): boolean {
  return (parseAnswer(question.type, typed, firm.locale) ?? null) !== null;
}

export function readCondition(context: Context, choices: Choices, fields: Fields): Condition {
  const { subject } = parseInput(z.object({ subject: text(40) }), fields);
  const described = describeSubject(context, choices, subject);
  if (!described) throw invalidField("subject", "workflows.unknownChoice");
  const { field, type, operators, options, question } = described;
  authorize(context.actor, needOf({ field }));

  const schema = z.object({
    operator: z.enum(operators),
    value: type === "flag" ? z.string().default("") : text(200),
  });
  const { operator, value: typed } = parseInput(schema, fields);
  if (options && !options.some(({ id }) => id === typed))
    throw invalidField("value", "workflows.unknownChoice");

  const value = field !== "answer" && type === "number" ? parseDecimal(typed, context.firm.locale) : typed;
  if (value === null || (question && !isAnswer(context, question, typed)))
    throw invalidField("value", type === "date" ? "input.day" : "workflows.notANumber", { value: typed });
  return { field, operator, value, ...(question && { questionId: question.id }) };
}
