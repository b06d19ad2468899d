import { and, eq } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { questions } from "~db/schema/questions";
import { groupQuestions, ratingGroups } from "~db/schema/rating";
import type { Visit } from "~/access/operation.server";
import { conflict } from "~/platform/refusal";
import { loadQuestions, type Question } from "./catalogue.server";
import { findLoop, onlyAfterYes, testsOf } from "./conditions";
import { labelOf } from "./wording.server";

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
