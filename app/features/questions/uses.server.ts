/** What leans on a question or an option, and so keeps it from being deleted. */
import { and, eq, inArray, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { answers } from "~db/schema/answers";
import { inquiries } from "~db/schema/inquiries";
import { contactModules, moduleQuestions } from "~db/schema/modules";
import { questions } from "~db/schema/questions";
import { groupQuestions, ratingGroups, scoreRules } from "~db/schema/rating";
import { subquery } from "~db/sql";
import { localize, type Language } from "~/i18n/languages";

type Named = Pick<typeof questions.$inferSelect, "id" | "code">;

/** True where a rule or a condition reads the question, and with `option`, that one option of it. */
function mentions(definition: SQLWrapper, question: string, option?: string): SQL {
  const ofOption = option
    ? "&& (@.value == $option || exists(@.points.keyvalue() ? (@.key == $option)))"
    : "";
  const path = `$.** ? (@.question == $question ${ofOption})`;
  return sql`jsonb_path_exists(${definition}, ${path}::jsonpath, ${JSON.stringify({ question, option })}::text::jsonb)`;
}

export async function listUses(db: Database, { id, code }: Named, language: Language) {
  const askedIn = subquery
    .select({ id: groupQuestions.groupId })
    .from(groupQuestions)
    .where(eq(groupQuestions.questionId, id));
  const scoredIn = subquery
    .select({ id: scoreRules.groupId })
    .from(scoreRules)
    .where(mentions(scoreRules.definition, code));
  const [groups, modules, dependents] = await Promise.all([
    db
      .select()
      .from(ratingGroups)
      .where(
        or(
          inArray(ratingGroups.id, askedIn),
          inArray(ratingGroups.id, scoredIn),
          eq(ratingGroups.enablingQuestionId, id),
        ),
      ),
    db
      .select({ id: contactModules.id, names: contactModules.names })
      .from(moduleQuestions)
      .innerJoin(contactModules, eq(contactModules.id, moduleQuestions.moduleId))
      .where(eq(moduleQuestions.questionId, id)),
    db.select().from(questions).where(mentions(questions.condition, code)),
  ]);

  return [
    ...groups.map((group) => ({
      name: group.translations[language] ?? group.name,
      link: `/admin/rating-matrix?group=${group.id}`,
    })),
    ...modules.map((module) => ({
      name: localize(module.names, language),
      link: `/admin/app-modules/${module.id}`,
    })),
    ...dependents.map((question) => ({
      name: localize(question.labels, language),
      link: `/admin/questions/${question.id}`,
    })),
  ];
}

async function isAny(db: Database, queries: SQLWrapper[]): Promise<boolean> {
  const tests = queries.map((query) => sql`exists ${query}`);
  const [row] = await db.execute<{ found: boolean }>(
    sql`select ${sql.join([sql`false`, ...tests], sql` or `)} as found`,
  );
  return row?.found ?? false;
}

export const isAnswered = (db: Database, { id, code }: Named): Promise<boolean> =>
  isAny(db, [
    subquery.select().from(answers).where(eq(answers.questionId, id)),
    subquery
      .select()
      .from(inquiries)
      .where(sql`jsonb_exists(${inquiries.answers}, ${code})`),
  ]);

export async function isOptionUsed(db: Database, listId: string, option: string): Promise<boolean> {
  const askers = await db.select().from(questions).where(eq(questions.listId, listId));
  return isAny(
    db,
    askers.flatMap(({ id, code }) => [
      subquery
        .select()
        .from(answers)
        .where(and(eq(answers.questionId, id), sql`jsonb_exists(${answers.value} -> 'is', ${option})`)),
      subquery
        .select()
        .from(inquiries)
        .where(sql`jsonb_exists(${inquiries.answers} -> ${code}::text, ${option})`),
      subquery
        .select()
        .from(scoreRules)
        .where(mentions(scoreRules.definition, code, option)),
      subquery
        .select()
        .from(questions)
        .where(mentions(questions.condition, code, option)),
    ]),
  );
}
