import { eq, inArray } from "drizzle-orm";
import type { Database } from "~db/client.server";
import type { Translations } from "~db/columns";
import { listOptions, optionLists, questions } from "~db/schema/questions";
import { subquery } from "~db/sql";
import { countryCodes } from "~/features/contacts/countries.server";
import { localize, type Language } from "~/i18n/languages";
import { byName } from "~/platform/names";
import type { Askable } from "./conditions";

export interface QuestionOption {
  code: string;
  names: Translations;
  isRetired: boolean;
}

export type Question = typeof questions.$inferSelect &
  Askable & { options: QuestionOption[]; isAlphabetical: boolean };

/** Every question, retired ones too, with its options. A firm has hundreds at most. */
export async function loadQuestions(db: Database): Promise<Question[]> {
  const [rows, options] = await Promise.all([
    db
      .select({ question: questions, isAlphabetical: optionLists.isAlphabetical })
      .from(questions)
      .leftJoin(optionLists, eq(optionLists.id, questions.listId))
      .orderBy(questions.position, questions.id),
    db
      .select()
      .from(listOptions)
      .where(inArray(listOptions.listId, subquery.select({ id: questions.listId }).from(questions)))
      .orderBy(listOptions.position),
  ]);

  return rows.map(({ question, isAlphabetical }) => ({
    ...question,
    conditions: question.condition ? [question.condition] : [],
    isAlphabetical: isAlphabetical ?? false,
    options: options
      .filter(({ listId }) => listId === question.listId)
      .map(({ code, names, retiredAt }) => ({ code, names, isRetired: retiredAt !== null })),
  }));
}

/** What a picker offers. A retired option is offered only to whoever has it chosen already. */
export function offeredOptions(question: Question, language: Language, chosen: unknown[] = []) {
  const offered = question.options
    .filter(({ code, isRetired }) => !isRetired || chosen.includes(code))
    .map(({ code, names }) => ({ id: code, name: localize(names, language) }));
  return question.isAlphabetical ? offered.sort(byName(language)) : offered;
}

/** For a picker of questions, by their codes. */
export const asChoices = (choices: Question[], language: Language) =>
  choices
    .filter(({ archivedAt }) => !archivedAt)
    .map(({ code, labels }) => ({ id: code, name: localize(labels, language) }))
    .sort(byName(language, { ignorePunctuation: true }));

export const isOfCountries = ({ options }: Question): boolean =>
  options.every(({ code }) => countryCodes.includes(code));
