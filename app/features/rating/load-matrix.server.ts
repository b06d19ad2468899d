import type { Database } from "~db/client.server";
import type { Translations } from "~db/columns";
import { groupQuestions, ratingGroups, ratingMatrix, scoreRules } from "~db/schema/rating";
import type { Question } from "~/features/questions/catalogue.server";
import { testsOf } from "~/features/questions/conditions";
import { loadForRegistration } from "~/features/questions/registration.server";
import { inEachLanguage } from "~/i18n/languages";
import { questionsOf, type Matrix } from "./scoring/matrix";

export type GroupRow = typeof ratingGroups.$inferSelect;

export interface LoadedGroup extends GroupRow {
  names: Translations;
  enabling: Question | null;
  items: Question[];
  /** The enabling question, if it is on, and then the items. */
  asked: Question[];
}

/** The questionnaire as it stands, for asking, and the matrix made of it, for scoring. */
export async function loadRegistration(db: Database) {
  const [questions, rows, placements, rules, [thresholds]] = await Promise.all([
    loadForRegistration(db),
    db.select().from(ratingGroups).orderBy(ratingGroups.priority, ratingGroups.id),
    db.select().from(groupQuestions).orderBy(groupQuestions.position),
    db.select().from(scoreRules).orderBy(scoreRules.id),
    db.select().from(ratingMatrix),
  ]);
  const byId = new Map(questions.map((question) => [question.id, question]));

  const groups = rows.map((row): LoadedGroup => {
    const enabling = byId.get(row.enablingQuestionId ?? "") ?? null;
    const items = placements.flatMap(
      ({ groupId, questionId }) => (groupId === row.id && byId.get(questionId)) || [],
    );
    const names = inEachLanguage((language) => row.translations[language] ?? row.name);
    return {
      ...row,
      names,
      enabling,
      items,
      asked: row.enablingQuestions && enabling ? [enabling, ...items] : items,
    };
  });

  const scored = groups.map(
    ({ id, names, cap, approveScore, rejectScore, enablingQuestions, enabling, asked }) => ({
      id,
      names,
      cap,
      approveScore,
      rejectScore,
      enabledBy: enablingQuestions && enabling ? enabling.code : null,
      asks: asked.map(({ code }) => code),
      rules: rules.filter(({ groupId }) => groupId === id).map(({ groupId: _groupId, ...rule }) => rule),
    }),
  );
  const read = scored.flatMap(({ asks, rules }) => [
    ...asks,
    ...rules.flatMap(({ definition }) => questionsOf(definition)),
  ]);
  const involved = withDependencies(questions, read);

  const matrix: Matrix = {
    approveScore: thresholds?.approveScore ?? 0,
    rejectScore: thresholds?.rejectScore ?? 0,
    groups: scored,
    questions: involved.map(({ code, type, labels, validation, options, isRequired, conditions }) => ({
      code,
      type,
      labels,
      validation,
      options,
      isRequired,
      conditions,
    })),
  };
  return { questions, involved, groups, matrix };
}

export type Registration = Awaited<ReturnType<typeof loadRegistration>>;

function withDependencies(questions: Question[], codes: string[]): Question[] {
  const byCode = new Map(questions.map((question) => [question.code, question]));
  const needed = new Set(codes);
  // A set's iterator also reaches what is added on the way.
  for (const code of needed) {
    for (const test of testsOf(byCode.get(code) ?? { conditions: [] })) needed.add(test.question);
  }
  return [...needed].flatMap((code) => byCode.get(code) ?? []);
}
