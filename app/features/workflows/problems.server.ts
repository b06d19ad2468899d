/** What keeps a workflow from being switched on. */
import type { Action, Condition, Trigger } from "~db/workflow-definition";
import { can, type Actor, type Need } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { nameIn, type Choices } from "./choices.server";
import { fieldOf, needOf } from "./condition-fields.server";
import { needsContact } from "./kinds";
import type { Definition } from "./records.server";
import { referenceOf } from "./references";
import { wordingWith } from "./sentence.server";
import { needToHearOf } from "./trigger-events.server";

const dateNeeds = {
  document: "documents:list",
  instalment: "contracts:list",
  step: "proceedings:list",
  meeting: "meetings:list",
} as const;

export function needOfTrigger(trigger: Trigger): Need {
  if (trigger.kind === "event") return needToHearOf(trigger.event);
  if (trigger.kind === "date") return dateNeeds[trigger.date];
  return trigger.kind === "watch" ? "watches:list" : "chats:list";
}

const actionNeeds: Record<Action["kind"], Need> = {
  mail: "mails:send",
  whatsapp: "chats:send",
  notify: "staff",
  task: ["tasks:list", "tasks:update"],
  assign: "customers:assign",
  tag: "customers:update",
  stage: "customers:update",
  document: "documents:request",
  proceeding: "proceedings:create",
  wait: "staff",
  // It hands a contact's details to another program.
  webhook: "customers:export",
};

/** A workflow does nothing that its owner could not do by hand. */
export const mayRun = (actor: Actor, { trigger, conditions, actions }: Definition): boolean =>
  can(actor, [
    "workflows:manage",
    "customers:list",
    needOfTrigger(trigger),
    conditions.map(needOf),
    actions.map(({ kind }) => actionNeeds[kind]),
  ]);

function isWhole(choices: Choices, part: Trigger | Action): boolean {
  const reference = referenceOf(part);
  return !reference || nameIn(choices, reference.list, reference.id) !== undefined;
}

function isAnswerable(choices: Choices, condition: Condition): boolean {
  const field = fieldOf(condition);
  if (!field) return choices.questions.some(({ id }) => id === condition.questionId);
  return field.type !== "choice" || nameIn(choices, field.list, condition.value) !== undefined;
}

/** The parts that name something which is no longer there, in words. */
export function listBrokenParts(
  context: Context,
  choices: Choices,
  { trigger, conditions, actions }: Definition,
): string[] {
  const { wordTrigger, wordCondition, wordAction } = wordingWith(context, choices);
  return [
    ...(isWhole(choices, trigger) ? [] : [wordTrigger(trigger)]),
    ...conditions.filter((condition) => !isAnswerable(choices, condition)).map(wordCondition),
    ...actions.filter((action) => !isWhole(choices, action)).map(wordAction),
  ];
}

export function listProblems(context: Context, choices: Choices, definition: Definition): string[] {
  const t = translators[context.language].getFixedT(null, "workflows");
  const { trigger, conditions, actions } = definition;
  const isForNobody = trigger.kind === "watch" && conditions.length === 0 && actions.some(needsContact);
  return [
    actions.length === 0 && t("problems.noAction"),
    actions.at(-1)?.kind === "wait" && t("problems.endsInWait"),
    isForNobody && t("problems.forNobody"),
    ...listBrokenParts(context, choices, definition).map((part) => t("problems.gone", { part })),
    !mayRun(context.actor, definition) && t("problems.notAllowed"),
  ].filter((problem) => problem !== false);
}
