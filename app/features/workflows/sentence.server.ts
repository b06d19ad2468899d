/** A workflow read back in words. */
import type { Action, Condition, Trigger } from "~db/workflow-definition";
import type { Visit } from "~/access/operation.server";
import { nameVariable } from "~/features/mail-templates/compose.server";
import { parseAnswer } from "~/features/questions/parse-answer";
import { wordAnswer } from "~/features/questions/wording.server";
import { localize } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { formatDecimal } from "~/platform/numbers";
import { fillText } from "~/platform/variables";
import { nameIn, type Choices, type ListName } from "./choices.server";
import { fieldOf } from "./condition-fields.server";
import { isMessage } from "./kinds";
import type { Definition } from "./records.server";
import { referenceOf } from "./references";
import { wordEventType } from "./trigger-events.server";

export function wordingWith(reader: Pick<Visit, "firm" | "language">, choices: Choices) {
  const { language, firm } = reader;
  const t = translators[language].getFixedT(null, "workflows");
  const say = (key: string, values: Record<string, unknown>): string =>
    t(key, { defaultValue: key, replace: values, count: Number(values.count ?? 1) });
  const nameOf = (list: ListName, id: string): string => nameIn(choices, list, id) ?? t("gone");
  const inOneList = (items: string[]): string => new Intl.ListFormat(language).format(items);

  function wordTrigger(trigger: Trigger): string {
    if (trigger.kind === "event") return wordEventType(trigger.event, language);
    if (trigger.kind === "watch") return say("triggers.watch", { name: nameOf("watches", trigger.watchId) });
    if (trigger.kind === "silence") return say("triggers.silence", { count: trigger.days });
    const side = trigger.daysBefore === 0 ? "on" : trigger.daysBefore > 0 ? "before" : "after";
    return say(`triggers.${side}`, { count: Math.abs(trigger.daysBefore), date: t(`dates.${trigger.date}`) });
  }

  function wordAnswerCondition({ questionId, operator, value }: Condition): string {
    const question = choices.questions.find(({ id }) => id === questionId);
    const answer = question && parseAnswer(question.type, value, firm.locale);
    return say(`answerTests.${question?.type === "date" ? "day." : ""}${operator}`, {
      question: question ? localize(question.labels, language) : t("gone"),
      value:
        question && answer !== null && answer !== undefined ? wordAnswer(reader, question, answer) : value,
    });
  }

  function wordCondition(condition: Condition): string {
    const field = fieldOf(condition);
    if (!field) return wordAnswerCondition(condition);
    const { operator, value } = condition;
    const key = `conditions.${condition.field}.${operator}`;
    if (condition.field === "proceeding" && value === "any") return say(`${key}Any`, {});
    if (condition.field === "adviser" && value === "nobody") return say(`${key}Nobody`, {});
    if (field.type === "number") return say(key, { value: formatDecimal(value, firm.locale) });
    return say(key, { value: field.type === "choice" ? nameOf(field.list, value) : value });
  }

  function wordAction(action: Action): string {
    if (action.kind === "wait") return say(`waits.${action.unit}`, { count: action.amount });
    const reference = referenceOf(action);
    const isToAdviser = "person" in action && action.person === "adviser";
    return say(`actions.${action.kind}${isToAdviser ? "Adviser" : ""}`, {
      name: reference && nameOf(reference.list, reference.id),
      purpose: isMessage(action) && t(`purposeWords.${action.purpose}`),
      text: "text" in action && fillText(action.text, (name) => `[${nameVariable(name, language)}]`),
      tag: action.kind === "tag" && action.tag,
      // The rest of the address may be a secret.
      host: action.kind === "webhook" && new URL(action.url).host,
    });
  }

  function wordSentence({ trigger, conditions, actions }: Definition): string {
    return say(conditions.length > 0 ? "sentenceWithConditions" : "sentence", {
      trigger: wordTrigger(trigger),
      conditions: inOneList(conditions.map(wordCondition)),
      actions: actions.length > 0 ? inOneList(actions.map(wordAction)) : t("doNothing"),
    });
  }

  return { wordTrigger, wordCondition, wordAction, wordSentence };
}
