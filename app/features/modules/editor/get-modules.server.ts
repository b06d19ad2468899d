import { and, eq, inArray, isNull } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { answers } from "~db/schema/answers";
import { moduleEntries } from "~db/schema/modules";
import { formCategories } from "~db/schema/questions";
import { groupQuestions, ratingGroups } from "~db/schema/rating";
import { defineOperation, noInput, type Context, type ResultOf } from "~/access/operation.server";
import { asChoices, type Question } from "~/features/questions/catalogue.server";
import { wordCondition } from "~/features/questions/wording.server";
import { localize } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { found } from "~/platform/refusal";
import { loadModules, oneModule, type Module } from "../catalogue.server";

export async function hasAnswers(db: Database, { id, isRepeating, asked }: Module): Promise<boolean> {
  const questionIds = asked.map((question) => question.id);
  const rows = isRepeating
    ? await db.select().from(moduleEntries).where(eq(moduleEntries.moduleId, id)).limit(1)
    : await db
        .select()
        .from(answers)
        .where(and(inArray(answers.questionId, questionIds), isNull(answers.entryId)))
        .limit(1);
  return rows.length > 0;
}

const outlineOf = ({ language }: Context, module: Module) => ({
  id: module.id,
  name: localize(module.names, language),
  audience: module.audience,
  isRepeating: module.isRepeating,
  isForFamily: module.isForFamily,
  isRetired: module.archivedAt !== null,
  questionCount: module.asked.length,
});

export type ModuleOutline = ReturnType<typeof outlineOf>;

export const listModules = defineOperation({
  needs: "forms:manage",
  input: noInput,
  run: async (context) => (await loadModules(context.db)).modules.map((module) => outlineOf(context, module)),
});

/** Names, for any question, the places where a customer meets the one answer that it has outside entries. */
async function findCustomerPlaces({ db, language }: Context, modules: Module[]) {
  const { t } = translators[language];
  const [placed, enabling, publicCategories] = await Promise.all([
    db.select({ id: groupQuestions.questionId }).from(groupQuestions),
    db
      .select({ id: ratingGroups.enablingQuestionId })
      .from(ratingGroups)
      .where(eq(ratingGroups.enablingQuestions, true)),
    db.select().from(formCategories).where(eq(formCategories.isPublic, true)),
  ]);
  const shared = modules.filter(
    (each) => each.audience === "customer" && !each.isRepeating && !each.archivedAt,
  );

  return (question: Question): string[] => [
    ...([...placed, ...enabling].some(({ id }) => id === question.id) ? [t("common:titles.register")] : []),
    ...(question.contactField ? [t("common:titles.personalData")] : []),
    ...[
      ...publicCategories.filter(({ id }) => id === question.categoryId),
      ...shared.filter(({ asked }) => asked.includes(question)),
    ].map(({ names }) => localize(names, language)),
  ];
}

export const getModule = defineOperation({
  needs: "forms:manage",
  input: oneModule,

  async run(context, { moduleId }) {
    const { db, language } = context;
    const { modules, questions } = await loadModules(db);
    const module = found(modules.filter(({ id }) => id === moduleId));
    const { names, descriptions, categoryId, startQuestionId, endQuestionId, asked } = module;
    const isMeantPrivate = module.audience === "staff" && !module.isRepeating;
    const placesOf = await findCustomerPlaces(context, modules);

    return {
      ...outlineOf(context, module),
      names,
      descriptions,
      categoryId,
      startQuestionId,
      endQuestionId,
      hasAnswers: await hasAnswers(db, module),
      questions: asked.map((question) => ({
        id: question.id,
        name: localize(question.labels, language),
        type: question.type,
        isRequired: question.isRequired,
        onlyIf: question.condition && wordCondition(context, questions, question.condition),
        seenByCustomerIn: isMeantPrivate ? placesOf(question) : [],
      })),
      unasked: asChoices(
        questions.filter((question) => !asked.some(({ id }) => id === question.id)),
        language,
      ),
    };
  },
});

export type EditedModule = ResultOf<typeof getModule>;
