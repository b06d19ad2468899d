import { z } from "zod";
import type { Database } from "~db/client.server";
import { contactModules, moduleQuestions } from "~db/schema/modules";
import { loadQuestions, type Question } from "~/features/questions/catalogue.server";
import { inEachLanguage, localize } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { id } from "~/platform/input/fields.server";

export const oneModule = z.object({ moduleId: id });

export type Module = typeof contactModules.$inferSelect & { asked: Question[] };

/** A job or an address that still goes on has no end to give. */
const asOpenEnd = (question: Question): Question => ({
  ...question,
  isRequired: false,
  helps: inEachLanguage(
    (language) => localize(question.helps, language) || translators[language].t("modules:entry.openEnd"),
  ),
});

/** Every module in order, retired ones too, and every question that their conditions may read. */
export async function loadModules(db: Database): Promise<{ modules: Module[]; questions: Question[] }> {
  const [rows, placed, questions] = await Promise.all([
    db.select().from(contactModules).orderBy(contactModules.position, contactModules.id),
    db.select().from(moduleQuestions).orderBy(moduleQuestions.position),
    loadQuestions(db),
  ]);
  const modules = rows.map((module) => ({
    ...module,
    asked: placed
      .filter(({ moduleId }) => moduleId === module.id)
      .flatMap(({ questionId }) => questions.filter((question) => question.id === questionId))
      .map((question) => (question.id === module.endQuestionId ? asOpenEnd(question) : question)),
  }));
  return { modules, questions };
}
